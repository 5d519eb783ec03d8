#include "paint/brush_presets.h"

#include "base/text.h"
#include "paint/brush_tip.h"

namespace spolvero {

std::vector<BrushPreset> builtInPresets() {
    const std::vector<vec2> fromAThird{{0, 0.35F}, {1, 1}};
    const std::vector<vec2> tapering{{0, 0.08F}, {0.5F, 0.45F}, {1, 1}};
    const auto stroke = AngleSource::Stroke;
    std::vector<BrushPreset> all;
    const auto add = [&](const Text& name, const Brush& brush) { all.push_back({name.str(), brush}); };
    add(translate("Brush", "Basic"), {});
    add(translate("Brush", "Hard"), {.radius = 16, .hardness = 1, .pressureScalesFlow = false});
    add(translate("Brush", "Soft"), {.radius = 40, .hardness = 0});
    add(translate("Brush", "Airbrush"), {.radius = 70, .hardness = 0, .flow = 0.2F});
    add(translate("Brush", "Ink"), {.radius = 6,
                                    .hardness = 0.9F,
                                    .pressureScalesFlow = false,
                                    .pressureScalesRadius = true,
                                    .radiusCurve = tapering,
                                    .stabiliser = 12});
    add(translate("Brush", "Pencil"), {.radius = 3,
                                       .hardness = 0.4F,
                                       .pressureScalesFlow = false,
                                       .grain = 0.75F,
                                       .pressureScalesOpacity = true,
                                       .opacityCurve = fromAThird,
                                       .tiltWidening = 3});
    add(translate("Brush", "Calligraphy"), {.radius = 18,
                                            .hardness = 1,
                                            .pressureScalesFlow = false,
                                            .pressureScalesRadius = true,
                                            .roundness = 0.2F,
                                            .angle = 40 * degree,
                                            .radiusCurve = fromAThird});
    add(translate("Brush", "Chalk"), {.radius = 20,
                                      .pressureScalesFlow = false,
                                      .tip = generatedTip("chalk"),
                                      .spacing = 0.2F,
                                      .angleJitter = 1,
                                      .grain = 0.9F,
                                      .pressureScalesOpacity = true,
                                      .opacityCurve = fromAThird});
    add(translate("Brush", "Dry Brush"), {.radius = 24,
                                          .pressureScalesFlow = false,
                                          .tip = generatedTip("bristles"),
                                          .angleSource = stroke,
                                          .grain = 0.25F,
                                          .pressureScalesOpacity = true,
                                          .opacityCurve = fromAThird});
    add(translate("Brush", "Sponge"), {.radius = 40,
                                       .tip = generatedTip("sponge"),
                                       .spacing = 0.45F,
                                       .scatter = 0.12F,
                                       .sizeJitter = 0.2F,
                                       .angleJitter = 1,
                                       .opacityJitter = 0.3F});
    add(translate("Brush", "Spatter"), {.radius = 44,
                                        .pressureScalesFlow = false,
                                        .pressureScalesRadius = true,
                                        .tip = generatedTip("spatter"),
                                        .spacing = 0.4F,
                                        .scatter = 0.3F,
                                        .sizeJitter = 0.5F,
                                        .angleJitter = 1,
                                        .radiusCurve = fromAThird});
    add(translate("Brush", "Grunge"), {.radius = 60,
                                       .tip = generatedTip("grunge"),
                                       .spacing = 0.4F,
                                       .scatter = 0.15F,
                                       .sizeJitter = 0.3F,
                                       .angleJitter = 1,
                                       .opacityJitter = 0.3F});
    add(translate("Brush", "Smoke"), {.radius = 70,
                                      .tip = generatedTip("smoke"),
                                      .spacing = 0.16F,
                                      .scatter = 0.15F,
                                      .sizeJitter = 0.3F,
                                      .angleJitter = 1,
                                      .opacityJitter = 0.4F});
    add(translate("Brush", "Scratches"), {.radius = 56,
                                          .tip = generatedTip("scratches"),
                                          .spacing = 0.55F,
                                          .angleSource = stroke,
                                          .scatter = 0.2F,
                                          .sizeJitter = 0.4F,
                                          .angleJitter = 0.14F,
                                          .opacityJitter = 0.3F});
    add(translate("Brush", "Stitches"), {.radius = 10,
                                         .pressureScalesFlow = false,
                                         .tip = generatedTip("stitch"),
                                         .spacing = 1.35F,
                                         .angleSource = stroke,
                                         .angleJitter = 0.02F,
                                         .stabiliser = 12});
    add(translate("Brush", "Dots"), {.radius = 8, .hardness = 0.8F, .pressureScalesFlow = false, .spacing = 2});
    return all;
}

Brush withPreset(const Brush& brush, const Brush& preset) {
    Brush result = preset;
    result.colour = brush.colour;
    result.paintsColour = brush.paintsColour;
    result.otherChannels = brush.otherChannels;
    result.erases = brush.erases;
    result.angleFade = brush.angleFade;
    result.visibility = brush.visibility;
    result.cullBackFaces = brush.cullBackFaces;
    result.paintsThrough = brush.paintsThrough;
    result.symmetry = brush.symmetry;
    result.worldRadius = brush.worldRadius;
    return result;
}

} // namespace spolvero
