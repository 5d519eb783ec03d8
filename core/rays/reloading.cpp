#include "rays/reloading.h"

#include "document/lighting.h"
#include "document/material_maps.h"
#include "document/unwrapping.h"
#include "geometry/udim.h"
#include "rays/paint_mover.h"

#include <algorithm>
#include <span>
#include <utility>

namespace spolvero {
namespace {

/// For each new thing, the old one that it takes the place of.
using Forerunners = std::vector<std::optional<size_t>>;

/// Gives those without a forerunner the first free one with the same key.
template <class OldKey, class NewKey>
void pairByKey(Forerunners& forerunners, size_t oldCount, const OldKey& oldKey, const NewKey& newKey) {
    std::vector<bool> isTaken(oldCount);
    for (const std::optional<size_t> forerunner : forerunners) {
        if (forerunner)
            isTaken[*forerunner] = true;
    }
    std::multimap<decltype(oldKey(0)), size_t> free;
    for (size_t index = 0; index < oldCount; ++index) {
        if (!isTaken[index])
            free.emplace(oldKey(index), index);
    }
    for (size_t index = 0; index < forerunners.size(); ++index) {
        const auto [first, end] = free.equal_range(newKey(index));
        if (!forerunners[index] && first != end) {
            forerunners[index] = first->second;
            free.erase(first);
        }
    }
}

Forerunners pairParts(const Model& old, const Model& model) {
    const auto name = [](const Model& of) { return [&of](size_t part) { return of.mesh.parts[part].name; }; };
    const auto names = [](const Model& of) {
        return [&of](size_t part) {
            return std::pair(of.mesh.parts[part].name, of.materials[of.mesh.parts[part].material].name);
        };
    };
    const size_t count = old.mesh.parts.size();
    Forerunners forerunners(model.mesh.parts.size());
    pairByKey(forerunners, count, names(old), names(model));
    pairByKey(forerunners, count, name(old), name(model));
    // Parts without names of their own are named after their file.
    if (const auto place = [](size_t part) { return part; }; count == forerunners.size())
        pairByKey(forerunners, count, place, place);
    return forerunners;
}

/// By name or, failing that, by a part that they have in common.
Forerunners pairSets(const Model& old, const Model& model, const Forerunners& parts) {
    const auto name = [](const Model& of) { return [&of](size_t set) { return of.materials[set].name; }; };
    Forerunners forerunners(model.materials.size());
    pairByKey(forerunners, old.materials.size(), name(old), name(model));
    for (size_t part = 0; part < parts.size(); ++part) {
        const std::optional<size_t> before = parts[part];
        if (std::optional<size_t>& own = forerunners[model.mesh.parts[part].material]; !own && before)
            own = old.mesh.parts[*before].material;
    }
    return forerunners;
}

/// Puts the mesh in the old one's space, so that cameras, marks, shapes and bookmarks stay as they are. Returns whether
/// it lay clear of the old one, and so was taken to have moved as a whole.
bool joinSpace(Mesh& mesh, const Mesh& old) {
    const Box3 own = mesh.bounds();
    const Box3 former = old.bounds();
    dvec3 shift = mesh.origin - old.origin;
    const dvec3 apart = dvec3(own.centre()) + shift - dvec3(former.centre());
    const bool hasMoved = glm::length(apart) > (glm::length(own.size()) + glm::length(former.size())) / 2;
    if (hasMoved)
        shift -= apart;
    mesh.origin = hasMoved ? mesh.origin - shift : old.origin;
    for (vec3& position : mesh.positions)
        position = dvec3(position) + shift;
    return hasMoved;
}

void keepChosenUvSets(Model& model, const Model& old, const Forerunners& sets) {
    for (size_t set = 0; set < sets.size(); ++set) {
        const std::optional<size_t> before = sets[set];
        const std::optional<UvMapping> chosen = before ? old.materials[*before].paintedUvs : std::nullopt;
        if (chosen && chosen != model.materials[set].paintedUvs && chosen->uvSet < model.mesh.uvSets.size())
            paintOnUvs(model, set, *chosen);
    }
}

std::span<const vec2> uvsOf(const std::vector<vec2>& uvs, const Part& part) {
    return std::span(uvs).subspan(3 * size_t{part.firstTriangle}, 3 * size_t{part.triangleCount});
}

const std::vector<vec2>& uvsInFile(const Mesh& mesh) {
    return mesh.uvSets.empty() ? mesh.uvs : mesh.uvSets.front().uvs;
}

/// The parts that need UVs from us, by the old texture set for which we made theirs, if we did. New UVs in the file
/// are used, unless they overlap.
std::map<std::optional<size_t>, std::vector<size_t>> partsToUnwrap(const Model& old, const Model& model,
                                                                   const Forerunners& parts) {
    std::map<std::optional<size_t>, std::vector<size_t>> groups;
    std::map<size_t, bool> overlaps;
    for (size_t index = 0; index < parts.size(); ++index) {
        const Part& part = model.mesh.parts[index];
        const std::optional<size_t> forerunner = parts[index];
        const Part* before = forerunner ? &old.mesh.parts[*forerunner] : nullptr;
        if (!before || !before->hasUvs || old.materials[before->material].paintedUvs) {
            if (!part.hasUvs && (!before || before->hasUvs))
                groups[std::nullopt].push_back(index);
            continue;
        }
        if (!overlaps.contains(part.material))
            overlaps[part.material] = timesCovered(model.mesh, part.material) > slightOverlap;
        const bool wereRefused = !old.mesh.uvSets.empty() && std::ranges::equal(uvsOf(uvsInFile(old.mesh), *before),
                                                                                uvsOf(uvsInFile(model.mesh), part));
        if (!part.hasUvs || overlaps[part.material] || wereRefused)
            groups[before->material].push_back(index);
    }
    return groups;
}

std::vector<vec2> uvsOfSet(const Mesh& mesh, size_t set) {
    std::vector<vec2> uvs;
    for (const Part& part : mesh.parts) {
        if (part.material == set && part.hasUvs)
            std::ranges::copy(uvsOf(mesh.uvs, part), std::back_inserter(uvs));
    }
    return uvs;
}

void keepSetSettings(Document& document, const Document& old, const Forerunners& forerunners) {
    const std::vector<TextureSet> detected = newDocument(old.model).sets;
    std::vector<TextureSet> sets;
    for (size_t index = 0; index < forerunners.size(); ++index) {
        TextureSet set = document.sets[index];
        if (const std::optional<size_t> forerunner = forerunners[index]) {
            const TextureSet& before = old.sets[*forerunner];
            if (document.model->materials[index].name == old.model->materials[*forerunner].name)
                set.name = before.name;
            set.size = before.size;
            set.background = before.background;
            if (before.udim && !set.udim && document.model->materials[index].paintedUvs) {
                set.udim = true;
                set.tiles = findUvSquares(document.model->mesh, index).udims;
            } else if (!before.udim && set.udim && detected[*forerunner].udim) { // the user switched them off
                set.udim = false;
                set.tiles.assign(set.tiles.empty() ? 0 : 1, firstUdim);
            }
        }
        set.name = unusedSetName(sets, set.name);
        sets.push_back(std::move(set));
    }
    document.sets = std::move(sets);
}

/// With each part's preview material on the part that takes its place.
std::shared_ptr<const Lighting> lightingOn(const Forerunners& parts, const std::shared_ptr<const Lighting>& old) {
    if (!old)
        return nullptr;
    Lighting lighting = *old;
    std::erase_if(lighting.previews, [](const auto& entry) { return !entry.first.isShape; });
    for (uint32_t part = 0; part < parts.size(); ++part) {
        const std::optional<size_t> before = parts[part];
        const auto preview = before ? old->previews.find({false, static_cast<uint32_t>(*before)}) : old->previews.end();
        if (preview != old->previews.end())
            lighting.previews[{false, part}] = preview->second;
    }
    return lighting == *old ? old : std::make_shared<const Lighting>(std::move(lighting));
}

/// The model as it would be opened, with the choices that the user had made for the old one.
Document prepared(const Document& old, Model model, const Progress& progress) {
    const Forerunners parts = pairParts(*old.model, model);
    const Forerunners sets = pairSets(*old.model, model, parts);
    keepChosenUvSets(model, *old.model, sets);
    const auto groups = partsToUnwrap(*old.model, model, parts);
    Document document = newDocument(std::make_shared<const Model>(std::move(model)));
    for (size_t part = 0; part < parts.size(); ++part) {
        if (const std::optional<size_t> before = parts[part])
            document.parts[part] = old.parts[*before];
    }
    document.lighting = lightingOn(parts, old.lighting);
    keepSetSettings(document, old, sets);
    for (double done = 0; const auto& [set, group] : groups) {
        UnwrapOptions options{.mergeMaterials = set.has_value()};
        if (set)
            options.textureSide = std::max(old.sets[*set].size.x, old.sets[*set].size.y);
        document = withNewUvs(document, group, options,
                              progress.step(0.9 * done / groups.size(), 0.9 * (done + 1) / groups.size()));
        ++done;
    }
    if (!groups.empty())
        keepSetSettings(document, old, pairSets(*old.model, *document.model, parts));
    return withVertexColoursAsTextures(document, progress.step(0.9, 1));
}

/// Copies the paint of the texture sets that are laid out as before, and returns the other sets' canvases.
std::vector<Canvas> keepUnmovedPaint(Document& document, const Document& old) {
    const Forerunners sets = pairSets(*old.model, *document.model, pairParts(*old.model, *document.model));
    std::vector<Canvas> others = document.canvases();
    for (int set = 0; set < std::ssize(sets); ++set) {
        const std::optional<size_t> before = sets[set];
        if (!before || document.sets[set].udim != old.sets[*before].udim ||
            uvsOfSet(document.model->mesh, set) != uvsOfSet(old.model->mesh, *before))
            continue;
        std::erase_if(others, [&](const Canvas& canvas) { return canvas.set == set; });
        for (size_t i = 0; i < old.layers.size(); ++i) {
            for (const auto images : {&Layer::pixels, &Layer::mask}) {
                for (const auto& [canvas, image] : old.layers[i].*images) {
                    if (std::cmp_equal(canvas.set, *before))
                        (document.layers[i].*images)[{set, canvas.udim, canvas.channel}] = image;
                }
            }
        }
    }
    return others;
}

} // namespace

Document withModel(const Document& old, Model model, Notices& notices, const Progress& progress) {
    if (joinSpace(model.mesh, old.model->mesh))
        notices.push_back(
            translate("Engine", "The model lies somewhere else now. Paint and cameras went with it.").str());
    Document bare = prepared(old, std::move(model), progress.step(0, 0.4));
    Document document = old;
    document.model = bare.model;
    document.sets = std::move(bare.sets);
    document.parts = std::move(bare.parts);
    document.lighting = bare.lighting;
    document.selection.reset();
    document.hiddenFaces.reset();
    if (document.model->zIsUp != old.model->zIsUp)
        document.uprightFromMesh = bare.uprightFromMesh;
    for (Layer& layer : document.layers) {
        layer.pixels.clear();
        layer.mask.clear();
        layer.needsBake = layer.photos.has_value();
    }
    const double newShare = movePaint(old, document, keepUnmovedPaint(document, old), progress.step(0.4, 1));
    if (newShare >= 0.01) {
        notices.push_back(
            translate("Engine", "%1 % of the surface lies far from the old model, and starts without paint.")
                .arg(std::lround(100 * newShare))
                .str());
    }
    return document;
}

} // namespace spolvero
