#include "composite/compositor.h"

#include "composite/base_image.h"
#include "document/adjustment.h"
#include "paint/stroke.h"

#include <algorithm>

namespace spolvero {
namespace {

Defines definesOf(BlendMode mode) {
    static constexpr std::array names{
        "BLEND_DARKEN",     "BLEND_MULTIPLY",     "BLEND_COLOUR_BURN", "BLEND_LINEAR_BURN", "BLEND_LIGHTEN",
        "BLEND_SCREEN",     "BLEND_COLOUR_DODGE", "BLEND_ADD",         "BLEND_OVERLAY",     "BLEND_SOFT_LIGHT",
        "BLEND_HARD_LIGHT", "BLEND_LINEAR_LIGHT", "BLEND_DIFFERENCE",  "BLEND_EXCLUSION",   "BLEND_SUBTRACT",
        "BLEND_DIVIDE",     "BLEND_HUE",          "BLEND_SATURATION",  "BLEND_COLOUR",      "BLEND_LUMINOSITY",
        "BLEND_ADD_SIGNED", "BLEND_NORMAL_DETAIL"};
    if (mode == BlendMode::Normal || mode == BlendMode::PassThrough)
        return {mode == BlendMode::PassThrough ? "PASS_THROUGH" : ""};
    return {"BLENDS", names.at(static_cast<size_t>(mode) - 1)};
}

const char* defineOf(AdjustmentKind kind) {
    return kind == AdjustmentKind::HighPass        ? "HIGH_PASS"
           : kind == AdjustmentKind::HueSaturation ? "HUE_SATURATION"
                                                   : "TONES";
}

const char* defineOf(Compositor::Output output) {
    return std::array{"", "FOR_LAYER", "FOR_DISPLAY", "ALPHA_FOR_DISPLAY"}.at(static_cast<size_t>(output));
}

/// Whether it lays the same over any backdrop, so that it can be flattened with its neighbours first.
bool onlyCovers(const Contribution& layer) {
    if (layer.recipe.blend == BlendMode::PassThrough)
        return std::ranges::all_of(layer.members, onlyCovers);
    return layer.recipe.blend == BlendMode::Normal && !layer.recipe.adjustment;
}

bool isWorthKeeping(Contributions layers) {
    return layers.size() > 1 || (layers.size() == 1 && layers.front().recipe.isGroup);
}

Contributions::iterator holderOf(Contributions layers, LayerId layer) {
    return std::ranges::find_if(layers, [&](const Contribution& each) { return each.holds(layer); });
}

} // namespace

Compositor::Compositor(Gpu& gpu, SceneSurface& surface, Document document, Over over)
    : m_gpu(gpu), m_surface(surface), m_document(std::move(document)), m_over(over), m_generated(gpu, surface),
      m_blur(gpu, surface) {}

void Compositor::setDocument(const Document& document) {
    if (document.model != m_document.model || document.sets != m_document.sets) {
        m_bases.clear();
        m_basePages.clear();
        m_generated.clear();
        m_kept.clear();
        m_blur.forget([](const PageKey&) { return true; });
    } else if (hasHighPass(m_document) || hasHighPass(document)) {
        // Only a high pass depends on more than its own page, which what is kept cannot tell by itself.
        const std::map<PageKey, TileMask> changes = changedTiles(m_document, document, m_surface.maps());
        m_blur.forget([&](const PageKey& key) { return changes.contains(key) || !hasHighPass(document); });
        m_kept.eraseIf([&](const auto& key) { return changes.contains(std::get<PageKey>(key)); });
    }
    m_document = document;
}

const Image& Compositor::base(Canvas canvas) {
    SharedImage& image = m_bases[canvas];
    if (!image)
        image = m_over == Over::Base
                    ? baseImage(m_document, canvas)
                    : std::make_shared<const Image>(Image::filled(ivec2(1), SampleType::Byte, vec4(0)));
    return *image;
}

void Compositor::flatten(const PageKey& key, const PagePart& part, PagePlace destination, Output output,
                         const Stroke* stroke) {
    const bool stroked = stroke && stroke->touches(key);
    const LayerId focus = stroked ? stroke->layer() : m_focus;
    stack({key, part, focus, stroked ? stroke : nullptr, destination, output}, contributionsTo(m_document, key, focus),
          m_over);
}

void Compositor::prepare(const PageKey& key) {
    if (const std::vector<Contribution> layers = contributionsTo(m_document, key, m_focus); isWorthKeeping(layers))
        stack({key, {allTiles, {ivec2(0), ivec2(0)}}, m_focus}, layers, m_over);
}

PagePicture Compositor::bottom(const PageKey& key, Over over) {
    if (over == Over::Nothing)
        return {};
    const Image& image = base(key.canvas);
    if (image.size() == ivec2(1))
        return {nullptr, image.pixel({0, 0})};
    if (auto cached = m_basePages.find(key))
        return {cached};
    const ivec2 corner = key.page() * pageSide;
    Texture texture = Texture::fromImage(image, {corner, glm::min(image.size() - corner, pageSide)});
    const size_t bytes = texture.byteCount();
    return {m_basePages.insert(key, std::move(texture), bytes)};
}

PagePicture Compositor::stack(const Job& job, Contributions layers, Over over) {
    const Contributions below(layers.begin(), holderOf(layers, job.focus));
    // Where the focus has no part in a channel, nothing there is likely to change.
    if (job.focus && isWorthKeeping(below) && (below.size() < layers.size() || !job.destination))
        return layAll(job, kept(job, below, over), layers.subspan(below.size()));
    return layAll(job, bottom(job.key, over), layers);
}

PagePicture Compositor::layAll(const Job& job, PagePicture backdrop, Contributions layers) {
    std::vector<Step> steps = stepsFor(job, layers);
    if (steps.empty() && job.destination)
        steps.push_back({});
    for (const Step& step : steps)
        backdrop = lay(&step == &steps.back() ? job : job.toScratch(), backdrop, step);
    return backdrop;
}

std::vector<Compositor::Step> Compositor::stepsFor(const Job& job, Contributions layers) {
    std::vector<Step> steps;
    const bool keeps = job.focus && holderOf(layers, job.focus) != layers.end();
    for (auto layer = layers.begin(); layer != layers.end();) {
        const Contributions run(layer, std::find_if(layer, layers.end(), [&](const Contribution& each) {
                                    return !keeps || !onlyCovers(each) || each.holds(job.focus);
                                }));
        if (isWorthKeeping(run)) {
            steps.push_back({nullptr, kept(job, run, Over::Nothing)});
            layer += std::ssize(run);
            continue;
        }
        if ((layer->reach() & job.part.tiles) || (job.stroke && layer->holds(job.focus)))
            steps.push_back({&*layer});
        ++layer;
    }
    return steps;
}

PagePicture Compositor::kept(const Job& job, Contributions layers, Over over) {
    const std::tuple key(job.key, layers.front().layer, over);
    std::shared_ptr<Kept> entry = m_kept.find(key);
    if (!entry)
        entry = m_kept.insert(key, Kept(), tilesPerPage * sizeof(Tile));
    if (!std::ranges::equal(entry->of, layers)) {
        entry->of.assign(layers.begin(), layers.end());
        entry->drawn = 0;
    }
    if (const TileMask missing = job.part.tiles & ~entry->drawn) {
        stack({.key = job.key, .part = PagePart::of(missing), .destination = entry->picture.framebuffer}, layers, over);
        entry->drawn |= missing;
    }
    return {{entry, &entry->picture.texture}};
}

PagePicture Compositor::lay(const Job& job, const PagePicture& backdrop, const Step& step) {
    static const Contribution plainLayer;
    const Contribution& layer = step.layer ? *step.layer : plainLayer;
    const Contribution::Recipe& recipe = layer.recipe;
    const Stroke* stroke = job.stroke && layer.layer == job.stroke->layer() ? job.stroke : nullptr;

    // All inputs come first, since making them uses other programs.
    PagePicture picture = step.picture;
    std::shared_ptr<const Texture> pixels = layer.pixels ? m_layerPages.fetch(layer.pixels) : nullptr;
    std::shared_ptr<const Texture> tones;
    std::shared_ptr<const BackdropBlur::Blurred> blurred;
    if (recipe.blend == BlendMode::PassThrough) {
        picture = layAll(job.toScratch(), backdrop, layer.members);
    } else if (recipe.isGroup) {
        picture = stack(job.toScratch(), layer.members, Over::Nothing);
    } else if (recipe.fill) {
        if (const std::optional<vec3> value = plainValueOf(*recipe.fill, job.key.canvas.channel))
            picture.plain = vec4(*value, 1);
        else
            pixels = m_generated.fill(recipe, job.key);
    } else if (recipe.adjustment && recipe.adjustment->kind == AdjustmentKind::HighPass) {
        blurred = m_blur.of(layer.layer, job.key, recipe.adjustment->radius,
                            [&](const PageKey& key) { return backdropOf(layer.layer, key); });
    } else if (recipe.adjustment) {
        tones = toneTable(recipe.adjustment);
    }
    const auto mask = layer.mask ? m_layerPages.fetch(layer.mask) : nullptr;
    const auto generated = recipe.generator ? m_generated.mask(recipe, job.key) : nullptr;
    const auto coverage = job.output >= Output::Display ? m_surface.coverage(job.key) : nullptr;
    const auto scratch = job.destination ? nullptr : scratchPage();
    const auto strokeInputs = stroke ? stroke->inputsOn(job.key, m_layerPages) : Stroke::Inputs();

    const Program& program =
        m_gpu.use("composite/lay_over.frag",
                  Defines{backdrop.texture ? "" : "PLAIN_BACKDROP",
                          pixels            ? "PIXELS"
                          : picture.texture ? "PICTURE"
                                            : "",
                          recipe.adjustment ? defineOf(recipe.adjustment->kind) : "", mask ? "MASK" : "",
                          generated ? "GENERATED_MASK" : "", defineOf(job.output)} +
                      definesOf(recipe.blend) + strokeInputs.defines());
    const auto give = [&](const char* name, const std::shared_ptr<const Texture>& texture) {
        if (texture)
            program.set(name, *texture);
    };
    give("backdropPage", backdrop.texture);
    give("layerPage", pixels ? pixels : picture.texture);
    give("maskPage", mask);
    give("generatedMask", generated);
    give("toneTable", tones);
    give("surfaceCoverage", coverage);
    program.set("plainBackdrop", backdrop.plain)
        .set("plainLayer", vec4(vec3(picture.plain), 1) * picture.plain.a)
        .set("layerOpacity", recipe.opacity)
        .set("maskInverted", static_cast<float>(recipe.maskInverted));
    if (const Adjustment* adjustment = recipe.adjustment.get())
        program.set("hueSaturationLightness", vec3(adjustment->hue, adjustment->saturation, adjustment->lightness));
    if (blurred)
        program.set("blurredBackdrop", blurred->picture.texture).set("blurredFromTexel", blurred->fromTexel);
    strokeInputs.bind(program);
    (scratch ? PagePlace(scratch->framebuffer) : job.destination).bind();
    m_gpu.draw(job.part);
    return {{scratch, scratch ? &scratch->texture : nullptr}};
}

PagePicture Compositor::backdropOf(LayerId layer, const PageKey& key) {
    const Job job{key, PagePart::of(allTiles)};
    const std::vector<Contribution> all = contributionsTo(m_document, key, layer);
    PagePicture backdrop = bottom(key, m_over);
    for (Contributions layers = all;;) {
        const auto holder = holderOf(layers, layer);
        backdrop = layAll(job, backdrop, {layers.begin(), holder});
        if (holder == layers.end() || holder->layer == layer)
            return backdrop;
        if (holder->recipe.blend != BlendMode::PassThrough)
            backdrop = {};
        layers = holder->members;
    }
}

std::shared_ptr<const Texture> Compositor::toneTable(const std::shared_ptr<const Adjustment>& adjustment) {
    if (auto cached = m_toneTables.find(adjustment))
        return cached;
    constexpr int count = 4096;
    std::vector<vec4> tones(count);
    for (int i = 0; i < count; ++i)
        tones[i] = vec4(toneOf(*adjustment, static_cast<float>(i) / (count - 1)), 1);
    Texture table({count, 1}, Format::Rgba32F, tones.data());
    table.filterSmoothly();
    return m_toneTables.insert(adjustment, std::move(table), count * sizeof(vec4));
}

std::shared_ptr<Target> Compositor::scratchPage() {
    const auto unused = std::ranges::find(m_scratch, 1, [](const auto& page) { return page.use_count(); });
    return unused != m_scratch.end()
               ? *unused
               : m_scratch.emplace_back(std::make_shared<Target>(ivec2(pageSide), Format::Rgba32F));
}

} // namespace spolvero
