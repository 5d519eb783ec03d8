#include "io/material_file.h"

#include "document/fill.h"
#include "document/shape.h"
#include "image/image_operations.h"
#include "image/tiling.h"
#include "io/project_file.h"

#include <algorithm>

namespace spolvero {
namespace {

/// One triangle, whose bounds are those of the document's model.
std::shared_ptr<const Model> standInFor(const Document& document) {
    const auto model = std::make_shared<Model>();
    const Box3 bounds = document.model->mesh.bounds();
    model->mesh.positions = {bounds.low, bounds.high, {bounds.low.x, bounds.high.y, bounds.low.z}};
    model->mesh.triangles = {{0, 1, 2}};
    model->mesh.uvs = {{0, 0}, {1, 1}, {0, 1}};
    model->mesh.parts = {{.triangleCount = 1, .hasUvs = true}};
    model->materials.resize(document.sets.size());
    return model;
}

/// As after "Show Only On" another set.
bool hidesAll(const Layer& layer, Canvas canvas, ivec2 size) {
    const auto mask = layer.mask.find(canvas);
    if (!layer.maskSettings.enabled || mask == layer.mask.end())
        return layer.maskSettings.enabled && layer.maskSettings.inverted;
    return !layer.maskSettings.inverted && mask->second == plainTiles(size, {0, 0, 0, 1});
}

/// Among those on which the fewest layers are masked out.
int fullestSetOf(const Document& material) {
    std::vector<std::pair<size_t, size_t>> shownAndBytes(material.sets.size());
    for (const Layer& layer : material.layers) {
        for (int set = 0; set < std::ssize(material.sets); ++set) {
            shownAndBytes[set].first += std::ranges::any_of(material.sets[set].tiles, [&](int udim) {
                return !hidesAll(layer, {set, udim}, material.sets[set].size);
            });
        }
        for (const CanvasImages* images : {&layer.pixels, &layer.mask}) {
            for (const auto& [canvas, image] : *images)
                shownAndBytes[canvas.set].second += image.bytesNotSharedWith({});
        }
    }
    return static_cast<int>(std::ranges::max_element(shownAndBytes) - shownAndBytes.begin());
}

/// For each canvas of the target, the one of the material that it shows.
std::map<Canvas, Canvas> sourcesOf(const Document& target, const Document& material) {
    const int fullest = fullestSetOf(material);
    std::map<Canvas, Canvas> sources;
    for (const Canvas canvas : target.canvases()) {
        const auto namesake = std::ranges::find(material.sets, target.sets[canvas.set].name, &TextureSet::name);
        const int set = namesake == material.sets.end() ? fullest : static_cast<int>(namesake - material.sets.begin());
        const std::vector<int>& tiles = material.sets[set].tiles;
        if (!tiles.empty())
            sources[canvas] = {set, std::ranges::contains(tiles, canvas.udim) ? canvas.udim : tiles.front()};
    }
    return sources;
}

CanvasImages fitted(const CanvasImages& images, const Document& material, const Document& target,
                    const std::map<Canvas, Canvas>& sources, const Progress& progress) {
    CanvasImages result;
    for (const auto& [from, image] : images) {
        const ivec2 ownSize = material.sets[from.set].size;
        std::map<std::pair<int, int>, TiledImage> bySize{{{ownSize.x, ownSize.y}, image}};
        for (const auto& [canvas, source] : sources) {
            if (source.in(from.channel) != from)
                continue;
            progress.report(0);
            const ivec2 size = target.sets[canvas.set].size;
            const auto [tiles, isNew] = bySize.try_emplace({size.x, size.y});
            if (isNew)
                tiles->second = tiled(resized(untiled(image, ownSize, SampleType::Short), size));
            result[canvas.in(from.channel)] = tiles->second;
        }
    }
    return result;
}

/// Keeps what is placed in space at the same place and size in relation to the model.
class Refit {
public:
    Refit(const Document& from, const Document& to) : m_from(cubeOf(from)), m_to(cubeOf(to)) {}

    Transform operator()(Transform transform) const {
        transform.position = m_to.toOuter(m_from.localFromOuter() * (transform.position - m_from.position));
        transform.setRotation(m_to.rotation() * glm::transpose(m_from.rotation()) * transform.rotation());
        transform.scale *= m_to.safeScale() / m_from.safeScale();
        return transform;
    }

    template <class Recipe>
    void mappingOf(std::shared_ptr<const Recipe>& recipe) const {
        if (!recipe || recipe->mapping.kind == MappingKind::Uv)
            return;
        Recipe moved = *recipe;
        moved.mapping.transform = (*this)(moved.mapping.transform);
        recipe = std::make_shared<const Recipe>(std::move(moved));
    }

private:
    static Transform cubeOf(const Document& document) {
        return uprightCubeAround(document.model->mesh.bounds(), document.uprightFromMesh);
    }

    Transform m_from;
    Transform m_to;
};

} // namespace

void writeMaterial(const Document& document, LayerId layer, const Path& path, const Progress& progress) {
    Document material{.model = standInFor(document), .sets = document.sets, .parts = {PartSettings()}};
    material.uprightFromMesh = document.uprightFromMesh;
    std::ranges::copy(layerWithMembers(document, layer), std::back_inserter(material.layers));
    material.layers.back().group = 0;
    material.layers.back().visible = true;
    material.layers.back().locked = false;
    for (Layer& each : material.layers) {
        if (each.needsBake)
            throw Error(translate("Materials", "“%1” must be baked before it can go into a material.").arg(each.name));
        each.photos.reset();
        const auto& generator = each.maskSettings.generator;
        if (generator && findShape(document.shapes, generator->shape) && !findShape(material.shapes, generator->shape))
            material.shapes.push_back(findShape(document.shapes, generator->shape));
    }
    Notices none;
    writeProject(material, path, none, {}, progress);
}

LayerId FittedMaterial::addTo(Document& document, LayerPlace place) const {
    std::map<uint32_t, uint32_t> newIds;
    for (const SharedShape& shape : shapes)
        newIds[shape->id] = addShape(document, *shape);
    std::vector<Layer> added = layers;
    for (Layer& layer : added) {
        if (auto& generator = layer.maskSettings.generator) {
            MaskGenerator renumbered = *generator;
            renumbered.shape = newIds[renumbered.shape];
            generator = std::make_shared<const MaskGenerator>(std::move(renumbered));
        }
    }
    return insertLayers(document, std::move(added), place);
}

FittedMaterial readMaterial(const Path& path, const Document& target, const Progress& progress) {
    const Document material = readProject(path, progress.step(0, 0.3));
    if (layersIn(material, 0).size() != 1 ||
        std::ranges::any_of(material.layers, [](const Layer& layer) { return layer.photos.has_value(); }))
        throw Error(toUtf8(path), translate("Materials", "is a project, and not a material"));
    const std::map<Canvas, Canvas> sources = sourcesOf(target, material);
    FittedMaterial result{material.layers};
    const Refit refit(material, target);
    for (const SharedShape& shape : material.shapes) {
        Shape moved = *shape;
        moved.transform = refit(moved.transform);
        moved.previewedLayer = 0;
        result.shapes.push_back(std::make_shared<const Shape>(std::move(moved)));
    }
    double done = 0;
    for (Layer& layer : result.layers) {
        const Progress step = progress.step(0.3 + 0.7 * done++ / static_cast<double>(result.layers.size()), 1);
        layer.pixels = fitted(layer.pixels, material, target, sources, step);
        layer.mask = fitted(layer.mask, material, target, sources, step);
        refit.mappingOf(layer.fill);
        refit.mappingOf(layer.maskSettings.generator);
    }
    return result;
}

} // namespace spolvero
