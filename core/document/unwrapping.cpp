#include "document/unwrapping.h"

#include "document/material_maps.h"
#include "document/resampler.h"
#include "document/selection.h"
#include "geometry/udim.h"
#include "geometry/unwrap.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace spolvero {
namespace {

/// Parts that get one texture set.
struct Atlas {
    std::vector<size_t> parts;
    std::set<size_t> oldSets;
    std::vector<uint32_t> triangles;
    size_t set = 0;
};

std::vector<Atlas> planAtlases(const Mesh& mesh, const std::set<size_t>& parts, bool merge) {
    std::map<size_t, Atlas> byMaterial;
    for (const size_t index : parts) {
        const Part& part = mesh.parts.at(index);
        Atlas& atlas = byMaterial[merge ? 0 : part.material];
        atlas.parts.push_back(index);
        atlas.oldSets.insert(part.material);
        for (uint32_t i = 0; i < part.triangleCount; ++i)
            atlas.triangles.push_back(part.firstTriangle + i);
    }
    std::set<size_t> stillUsed;
    size_t setCount = 0;
    for (size_t index = 0; index < mesh.parts.size(); ++index) {
        setCount = std::max<size_t>(setCount, mesh.parts[index].material + 1);
        if (!parts.contains(index))
            stillUsed.insert(mesh.parts[index].material);
    }
    std::vector<Atlas> atlases;
    for (auto& [material, atlas] : byMaterial) {
        const auto vacated = std::ranges::find_if(atlas.oldSets, [&](size_t set) { return !stillUsed.contains(set); });
        atlas.set = vacated == atlas.oldSets.end() ? setCount++ : *vacated;
        atlases.push_back(std::move(atlas));
    }
    return atlases;
}

int sideThatKeepsDetail(const Document& document, const Atlas& atlas) {
    constexpr int leastSide = 1024;
    constexpr double mostSide = 8192;
    const Mesh& mesh = document.model->mesh;
    int side = 0;
    double texels = 0;
    for (const size_t index : atlas.parts) {
        const Part& part = mesh.parts[index];
        const ivec2 size = document.sets[part.material].size;
        const bool isTextured = hasTextures(document.model->materials[part.material]);
        side = std::max({side, size.x, size.y, isTextured ? leastSide : 0});
        texels += isTextured ? uvArea(mesh, part) * size.x * size.y : 0;
    }
    return std::max<int>(side, std::bit_ceil(static_cast<unsigned>(std::min(mostSide, std::sqrt(texels)))));
}

bool shareBackground(const Document& document, const std::set<size_t>& sets) {
    return std::ranges::all_of(
        sets, [&](size_t set) { return document.sets[set].background == document.sets[*sets.begin()].background; });
}

TextureSet setFor(const Document& old, const Atlas& atlas, const std::vector<TextureSet>& others, int side) {
    const TextureSet& first = old.sets[*atlas.oldSets.begin()];
    const bool isNew = atlas.set >= old.sets.size();
    return {.name = isNew ? unusedSetName(others, first.name + "_unwrapped") : old.sets[atlas.set].name,
            .size = ivec2(side),
            .background = shareBackground(old, atlas.oldSets) ? first.background : std::nullopt};
}

/// Whether the parts all have the same value throughout.
bool isPlain(const Model& model, const Atlas& atlas, Channel channel) {
    const vec4 first = plainValue(model.materials[*atlas.oldSets.begin()], channel);
    return std::ranges::all_of(atlas.parts, [&](size_t index) {
        const Part& part = model.mesh.parts[index];
        const Material& source = model.materials[part.material];
        return plainValue(source, channel) == first && (texturesOf(source, channel).empty() || !part.hasUvs);
    });
}

Material materialFor(const Document& old, const Atlas& atlas, const std::string& setName, const Resampler& resampler,
                     const Progress& progress) {
    const Model& model = *old.model;
    const Material& first = model.materials[*atlas.oldSets.begin()];
    Material material{.name = atlas.set < model.materials.size() ? model.materials[atlas.set].name : setName,
                      .colour = first.colour,
                      .paintedUvs = std::nullopt};
    bool blends = false;
    for (const size_t set : atlas.oldSets) {
        const Material& source = model.materials[set];
        material.twoSided |= source.twoSided;
        material.alphaCutoff = std::max(material.alphaCutoff, source.alphaCutoff);
        blends |= source.maps.contains(Channel::Opacity) && !source.alphaCutoff;
        for (const auto& [channel, map] : source.maps) {
            TextureMap& own = material.maps[channel];
            own.factor = plainValue(first, channel);
            own.strength = channel == Channel::Emissive ? std::max(own.strength, map.strength) : 1;
        }
    }
    if (blends)
        material.alphaCutoff.reset();

    const bool keepsBackground = shareBackground(old, atlas.oldSets);
    const auto count = static_cast<double>(material.maps.size() + 1);
    double done = 0;
    const auto baked = [&](Channel channel) {
        ++done;
        return std::make_shared<const Image>(
            resampler.base(channel, !keepsBackground, progress.step((done - 1) / count, done / count)));
    };
    if (!keepsBackground || !model.mesh.colours.empty() || !isPlain(model, atlas, Channel::BaseColour)) {
        material.colour = vec4(1);
        material.textures[firstUdim] = baked(Channel::BaseColour);
    }
    for (auto& [channel, map] : material.maps) {
        if (!isPlain(model, atlas, channel)) {
            map.factor = vec3(1);
            map.textures[firstUdim] = baked(channel);
        }
    }
    return material;
}

/// Drops the materials, texture sets and canvases that no part uses any more.
void dropUnused(Document& document, Model& model) {
    std::map<int, int> numbers;
    for (const Part& part : model.mesh.parts)
        numbers[part.material] = 0;
    std::vector<Material> materials;
    std::vector<TextureSet> sets;
    for (auto& [old, number] : numbers) {
        number = static_cast<int>(sets.size());
        materials.push_back(std::move(model.materials[old]));
        TextureSet& set = sets.emplace_back(document.sets[old]);
        if (const std::vector<int> udims = findUvSquares(model.mesh, old).udims; set.udim || udims.empty())
            set.tiles = udims;
    }
    for (Part& part : model.mesh.parts)
        part.material = numbers[part.material];
    model.materials = std::move(materials);
    document.sets = std::move(sets);

    const auto renumbered = [&](const CanvasImages& images) {
        CanvasImages kept;
        for (const auto& [canvas, image] : images) {
            const auto number = numbers.find(canvas.set);
            if (number != numbers.end() && std::ranges::contains(document.sets[number->second].tiles, canvas.udim))
                kept[{number->second, canvas.udim, canvas.channel}] = image;
        }
        return kept;
    };
    for (Layer& layer : document.layers) {
        layer.pixels = renumbered(layer.pixels);
        layer.mask = renumbered(layer.mask);
    }
    if (document.selection) {
        const auto selection = std::make_shared<Selection>(*document.selection);
        selection->coverage = renumbered(selection->coverage);
        document.selection = selection;
    }
}

} // namespace

std::vector<size_t> allParts(const Document& document) {
    std::vector<size_t> parts(document.parts.size());
    std::ranges::iota(parts, 0);
    return parts;
}

std::vector<size_t> partsWithoutUvs(const Document& document) {
    std::vector<size_t> parts;
    for (size_t index = 0; index < document.model->mesh.parts.size(); ++index) {
        if (!document.model->mesh.parts[index].hasUvs)
            parts.push_back(index);
    }
    return parts;
}

Document withNewUvs(const Document& document, const std::vector<size_t>& parts, const UnwrapOptions& options,
                    const Progress& progress) {
    if (parts.empty())
        return document;
    const std::vector<Atlas> atlases =
        planAtlases(document.model->mesh, {parts.begin(), parts.end()}, options.mergeMaterials);
    Document result = document;
    Model model = *document.model;
    if (model.mesh.uvSets.empty() && !model.hasNewUvs && !document.canvases().empty())
        model.mesh.uvSets.push_back({.uvs = model.mesh.uvs});
    model.hasNewUvs = true;
    for (const Atlas& atlas : atlases) {
        for (const size_t part : atlas.parts) {
            model.mesh.parts[part].material = atlas.set;
            model.mesh.parts[part].hasUvs = true;
        }
    }

    for (size_t i = 0; i < atlases.size(); ++i) {
        const Atlas& atlas = atlases[i];
        const Progress step = progress.step(static_cast<double>(i) / atlases.size(), (i + 1.0) / atlases.size());
        const int side = options.textureSide ? *options.textureSide : sideThatKeepsDetail(document, atlas);
        const std::vector<vec2> uvs = unwrap(model.mesh, atlas.triangles, side, step.step(0, 0.7)).uvs;
        for (size_t corner = 0; corner < uvs.size(); ++corner)
            model.mesh.uvs[3 * size_t{atlas.triangles[corner / 3]} + corner % 3] = uvs[corner];

        const TextureSet set = setFor(document, atlas, result.sets, side);
        const Resampler resampler(document, model.mesh, atlas.set, set.size);
        result.sets.resize(std::max(result.sets.size(), atlas.set + 1));
        model.materials.resize(result.sets.size());
        result.sets[atlas.set] = set;
        model.materials[atlas.set] = materialFor(document, atlas, set.name, resampler, step.step(0.7, 0.85));
        carryLayers(document, model.mesh, static_cast<int>(atlas.set), result, step.step(0.85, 1));
    }
    dropUnused(result, model);
    result.model = std::make_shared<const Model>(std::move(model));
    return result;
}

Document withVertexColoursAsTextures(const Document& document, const Progress& progress) {
    const Model& old = *document.model;
    std::vector<Canvas> bare = document.canvases();
    std::erase_if(bare, [&](const Canvas& canvas) {
        return canvas.channel != Channel::BaseColour || !old.materials[canvas.set].textures.empty();
    });
    if (old.mesh.colours.empty() || bare.empty())
        return document;
    Model model = old;
    for (size_t i = 0; i < bare.size(); ++i) {
        const TextureSet& set = document.sets[bare[i].set];
        const Resampler resampler(document, old.mesh, bare[i].set, set.size,
                                  set.udim ? std::optional(bare[i].udim) : std::nullopt);
        Material& material = model.materials[bare[i].set];
        material.colour = vec4(1);
        material.mapping.reset();
        if (set.udim && !material.texturesAreUdim)
            splitIntoTiles(material, set.tiles);
        material.textures[bare[i].udim] = std::make_shared<const Image>(resampler.base(
            Channel::BaseColour, false, progress.step(static_cast<double>(i) / bare.size(), (i + 1.0) / bare.size())));
    }
    Document result = document;
    result.model = std::make_shared<const Model>(std::move(model));
    return result;
}

} // namespace spolvero
