#include "document/texture_sets.h"

#include "base/error.h"
#include "document/material_maps.h"
#include "document/resampler.h"
#include "geometry/udim.h"
#include "platform/system.h"

#include <algorithm>
#include <bit>

namespace spolvero {
namespace {

template <class Test>
bool anyCorner(const Mesh& mesh, int set, const Test& test) {
    return std::ranges::any_of(mesh.parts, [&](const Part& part) {
        const bool counts = part.hasUvs && static_cast<int>(part.material) == set;
        for (size_t i = 0; counts && i < 3 * size_t{part.triangleCount}; ++i) {
            if (test(3 * size_t{part.firstTriangle} + i))
                return true;
        }
        return false;
    });
}

ivec2 sizeOnNewUvs(const Document& old, const Model& model, int set) {
    constexpr double mostSide = 2048;
    const Material& material = model.materials[set];
    if (!material.textures.empty() && !material.mapping)
        return sizeThatSuits(model.mesh, material);
    const ivec2 size = old.sets[set].size;
    const double side = std::sqrt(uvArea(old.model->mesh, set) / uvArea(model.mesh, set) * size.x * size.y);
    // A few texels short is no reason to double.
    const unsigned enough = std::bit_ceil(static_cast<unsigned>(0.9 * std::min(mostSide, side)));
    return ivec2(std::max({size.x, size.y, static_cast<int>(enough)}));
}

/// The system would sooner kill the program than refuse it memory.
void checkThatLayersFit(const Document& old, const Document& changed) {
    const auto texelsOf = [](const TextureSet& set) { return static_cast<double>(set.size.x) * set.size.y; };
    double bytes = 0;
    for (const Layer& layer : old.layers) {
        for (const CanvasImages* images : {&layer.pixels, &layer.mask}) {
            for (const auto& [canvas, image] : *images) {
                const TextureSet& before = old.sets[canvas.set];
                const TextureSet& after = changed.sets[canvas.set];
                const size_t copies = before.udim ? 1 : after.tiles.size();
                const double growth = before == after ? 0 : texelsOf(after) / texelsOf(before) * copies;
                bytes += static_cast<double>(image.bytesNotSharedWith({})) * (1 + growth);
            }
        }
    }
    const double memory = physicalMemory();
    constexpr double gigabyte = 1 << 30;
    if (memory > 0 && bytes > memory)
        throw Error(translate("Engine", "The layers would need %1 GB of memory, and this computer has %2 GB.")
                        .arg(std::ceil(bytes / gigabyte))
                        .arg(std::floor(memory / gigabyte)));
}

bool isTiled(const Mesh& mesh, int set) {
    constexpr float widestUntiled = 1.5F;
    Box2 bounds;
    return anyCorner(mesh, set, [&](size_t corner) {
        bounds.add(mesh.uvs[corner]);
        return std::max(bounds.size().x, bounds.size().y) > widestUntiled;
    });
}

} // namespace

Document withChangedSets(const Document& document, const std::vector<SetChange>& changes, const Progress& progress) {
    Document result = document;
    std::shared_ptr<Model> model;
    std::map<int, const Mesh*> carried;
    for (const SetChange& change : changes) {
        TextureSet& set = result.sets.at(change.set);
        const bool movesUvs = change.uvs && change.uvs != document.model->materials[change.set].paintedUvs;
        if (movesUvs) {
            if (!model)
                result.model = model = std::make_shared<Model>(*document.model);
            paintOnUvs(*model, change.set, *change.uvs);
            set.size = sizeOnNewUvs(document, *model, change.set);
        }
        const Mesh& mesh = movesUvs ? model->mesh : document.model->mesh;
        set.size = glm::clamp(change.size.value_or(set.size), 1, largestTextureSide);
        if (movesUvs || change.udim) {
            const UvSquares squares = findUvSquares(mesh, change.set);
            const Material& material = result.model->materials[change.set];
            const bool followsTextures = !material.textures.empty() && !material.mapping;
            set.udim = change.udim.value_or(followsTextures ? material.texturesAreUdim : squares.looksLikeUdim);
            set.tiles = set.udim || squares.udims.empty() ? squares.udims : std::vector{firstUdim};
        }
        if (movesUvs || set != document.sets[change.set])
            carried[change.set] = &mesh;
    }
    checkThatLayersFit(document, result);
    const auto count = static_cast<double>(carried.size());
    for (double done = 0; const auto& [set, mesh] : carried) {
        carryLayers(document, *mesh, set, result, progress.step(done / count, (done + 1) / count));
        ++done;
    }
    return result;
}

std::vector<UvMapping> uvChoices(const Model& model, int set) {
    const Mesh& mesh = model.mesh;
    const Material& material = model.materials[set];
    std::vector<UvMapping> choices;
    if (!material.paintedUvs || material.paintedUvs->uvSet >= mesh.uvSets.size())
        return choices;
    const auto add = [&](const std::optional<UvMapping>& mapping) {
        if (mapping && !std::ranges::contains(choices, *mapping))
            choices.push_back(*mapping);
    };
    add(mappingOf(mesh, material, Channel::BaseColour));
    add(material.paintedUvs);
    for (uint32_t uvSet = 0; uvSet < mesh.uvSets.size(); ++uvSet) {
        const auto differs = [&](size_t corner) {
            return mesh.uvSets[uvSet].uvs[corner] != mesh.uvSets[0].uvs[corner];
        };
        if (uvSet == 0 || anyCorner(mesh, set, differs))
            add(UvMapping{uvSet});
    }
    std::ranges::stable_sort(choices, {}, &UvMapping::uvSet);
    if (choices.size() == 1)
        choices.clear();
    return choices;
}

std::optional<UvMapping> uvChoiceIn(const Model& model, int set, uint32_t uvSet) {
    std::optional<UvMapping> best;
    double least = std::numeric_limits<double>::infinity();
    for (const UvMapping& choice : uvChoices(model, set)) {
        const double covered = choice.uvSet == uvSet ? timesCovered(model.mesh, set, choice) : least;
        if (covered * slightOverlap < least) {
            best = choice;
            least = covered;
        }
    }
    return best;
}

std::string uvSetName(const Mesh& mesh, uint32_t uvSet) {
    return uvSet < mesh.uvSets.size() && !mesh.uvSets[uvSet].name.empty() ? mesh.uvSets[uvSet].name
                                                                          : std::to_string(uvSet);
}

std::vector<RepeatingSet> repeatingSets(const Document& document) {
    constexpr double moreThanMirrored = 2.5;
    const Model& model = *document.model;
    std::vector<RepeatingSet> found;
    for (int set = 0; set < std::ssize(document.sets); ++set) {
        const double covered = document.sets[set].udim ? 1 : timesCovered(model.mesh, set);
        if (covered <= slightOverlap)
            continue;
        RepeatingSet repeating{set};
        for (const UvMapping& choice : uvChoices(model, set)) {
            const double other = timesCovered(model.mesh, set, choice);
            if (!repeating.uniqueUvs && other > 0 && other <= slightOverlap)
                repeating.uniqueUvs = choice;
        }
        if (repeating.uniqueUvs || covered > moreThanMirrored || isTiled(model.mesh, set))
            found.push_back(repeating);
    }
    return found;
}

std::vector<std::string> repeatingUvNotices(const Document& document) {
    std::vector<std::string> notices;
    for (const auto& [set, uniqueUvs] : repeatingSets(document)) {
        Text notice =
            uniqueUvs
                ? translate("Engine",
                            "The UVs of %1 repeat, so paint repeats too. With --uv-set %2 or --unwrap it does not.")
                : translate("Engine", "The UVs of %1 repeat, so paint repeats too. With --unwrap it does not.");
        notices.push_back(notice.arg(document.sets[set].name).arg(uniqueUvs.value_or(UvMapping()).uvSet).str());
    }
    return notices;
}

} // namespace spolvero
