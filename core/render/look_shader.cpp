#include "render/look_shader.h"

#include "composite/flatten.h"

namespace spolvero {
namespace {

/// By channel.
constexpr std::array mapDefines{"BASE_COLOUR_MAP", "OPACITY_MAP", "ROUGHNESS_MAP", "METALLIC_MAP",
                                "HEIGHT_MAP",      "NORMAL_MAP",  "EMISSIVE_MAP",  "OCCLUSION_MAP"};
/// By kind of preview.
constexpr std::array previewDefines{"MIRROR", "MIRROR", "GLASS", "SOAP_FILM"};

/// Shapes are lit in every view, since flat they would show no form.
bool isLit(const ShadingPass& pass, const Look& look) {
    return pass.style.shading == Shading::Lit || look.isShape;
}

/// A look's channels, for view/channels.glsl.
class ChannelInputs {
public:
    ChannelInputs(const ShadingPass& pass, const Look& look) {
        if (isLit(pass, look)) {
            for (const Channel channel : allChannels)
                add(pass.scenery, look, channel, channel);
        } else {
            add(pass.scenery, look, pass.style.isDiagnostic() ? Channel::BaseColour : pass.style.channel,
                Channel::BaseColour);
        }
    }

    const Defines& defines() const { return m_defines; }
    bool hasBumps() const { return m_hasBumps; }

    void bind(const Program& program) const {
        for (const auto& [name, plain, shown] : m_inputs) {
            program.set(name + "Plain", plain);
            if (shown)
                program.set(name + "Map", *shown->texture)
                    .set(name + "Fit", vec3(shown->displayFromUv, shown->levelOffset));
        }
    }

private:
    struct Input {
        std::string name;
        vec3 plain;
        std::optional<DisplayTextures::Shown> shown;
    };

    void add(const Scenery& scenery, const Look& look, Channel channel, Channel role) {
        const Canvas canvas = look.canvas.in(channel);
        const auto shown = look.hasUvs ? scenery.bench().displays->find(canvas) : std::nullopt;
        m_inputs.push_back({keyOf(role), look.isShape ? neutralValue(channel) : scenery.plainValue(canvas), shown});
        if (shown)
            m_defines.emplace_back(mapDefines.at(static_cast<size_t>(role)));
        else if (channel == Channel::BaseColour)
            m_defines.emplace_back("VERTEX_COLOURS");
        m_hasBumps |= shown && (role == Channel::Normal || role == Channel::Height);
    }

    std::vector<Input> m_inputs;
    Defines m_defines;
    bool m_hasBumps = false;
};

void bindLight(const ShadingPass& pass, const Program& program) {
    pass.scenery.illumination().bind(program, pass.layers.rays().projector().camera(), pass.reflections != nullptr);
    program.set("keepsLinear", int{!pass.reflections});
}

void bindMaterial(const Program& program, const Material& material) {
    const auto emissive = material.maps.find(Channel::Emissive);
    program
        .set("emissiveStrength",
             emissive == material.maps.end() ? 1 : std::clamp(emissive->second.strength, 0.0F, 1e4F))
        .set("alphaCutoff", material.alphaCutoff.value_or(-1));
}

void bindPreview(const ShadingPass& pass, const Program& program, SceneItem item) {
    const PreviewMaterial& preview = pass.scenery.previews().at(item);
    program.set("reflectedShare", preview.kind == PreviewKind::Mixed ? preview.reflectedShare : 1)
        .set("refractiveIndex", preview.refractiveIndex);
    if (pass.reflections && pass.reflections->contains(item))
        pass.reflections->at(item).bind(program, levelFromMesh(pass.scenery.bench().document), 1);
}

} // namespace

void useLookShader(const ShadingPass& pass, const ViewBuffers& layer, const Look& look) {
    Scenery& scenery = pass.scenery;
    const Document& document = scenery.bench().document;
    const bool lit = isLit(pass, look);
    const bool isFront = &layer == &pass.layers.front();
    const Texture* overlay = isFront ? pass.overlay : nullptr;
    const ChannelInputs channels(pass, look);
    Defines defines = channels.defines() + Defines{overlay ? "OVERLAY" : ""};
    defines = defines + (lit ? scenery.illumination().defines() : Defines{"FLAT"});
    if (scenery.shadows())
        defines.emplace_back("SHADOWS");
    if (look.previewed)
        defines.emplace_back(previewDefines.at(static_cast<size_t>(scenery.previews().at(*look.previewed).kind)));

    const Program& program = scenery.bench().gpu.use("view/shade.frag", defines);
    channels.bind(program);
    program.set("surfacePoints", layer.surfacePoints)
        .set("places", layer.places)
        .set("normals", layer.normals)
        .set("colours", layer.colours)
        .set("shadows", layer.shadows)
        .set("wireStrength", pass.style.wireframe && isFront ? 0.55F : 0.0F);
    if (overlay)
        program.set("overlay", *overlay);
    if (!lit)
        return;
    bindLight(pass, program);
    static const Material ofShapes;
    bindMaterial(program, look.isShape ? ofShapes : document.model->materials[look.canvas.set]);
    if (channels.hasBumps()) {
        pass.mesh.bind(program);
        program.set("cornerFrames", scenery.cornerFrames())
            .set("heightScale", heightScaleOf(document, pass.mesh.bounds()));
    }
    if (look.previewed)
        bindPreview(pass, program, *look.previewed);
}

void useBackgroundShader(const ShadingPass& pass) {
    const Lighting& lighting = pass.scenery.illumination().lighting();
    const BackgroundKind kind = pass.style.shading != Shading::Lit || lighting.showsMatcap() ? BackgroundKind::Hidden
                                : pass.reflections                                           ? lighting.background
                                                                                             : BackgroundKind::Shown;
    Gpu& gpu = pass.scenery.bench().gpu;
    const ViewRays& rays = pass.layers.rays();
    const Program& program = kind == BackgroundKind::Hidden ? gpu.use("view/background.frag")
                                                            : rays.use(gpu, "view/background.frag", {"ENVIRONMENT"});
    program.set("viewSize", vec2(rays.size()))
        .set("alpha", kind == BackgroundKind::Blurred ? lighting.backgroundBlur * lighting.backgroundBlur : 0);
    if (kind != BackgroundKind::Hidden)
        bindLight(pass, program);
}

} // namespace spolvero
