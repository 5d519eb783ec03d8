#include "io/project/mesh_repair.h"

#include "io/model_file.h"

#include <QTemporaryDir>
#include <algorithm>

namespace spolvero::project {

std::shared_ptr<const Model> withMeshFromSources(const Model& model) {
    const QTemporaryDir temporary;
    const Text lost = translate("Project", "is damaged: its mesh and the copy of the mesh's source are both lost");
    if (!temporary.isValid() || model.sourceFiles.empty())
        throw Error(lost);
    try {
        // Folders are dropped, so that no name leads out of this one. Readers find files by their bare names.
        const auto placeOf = [&](const SourceFile& file) {
            return pathFromUtf8(temporary.path().toStdString()) / pathFromUtf8(file.name).filename();
        };
        for (const SourceFile& file : model.sourceFiles) {
            if (file.content)
                writeFile(placeOf(file), *file.content);
        }
        Notices ignored;
        Mesh source =
            readModel(placeOf(model.sourceFiles.front()), ignored, {.readTextures = false, .keepSourceContents = false})
                .mesh;
        // Unwrapping changes UVs and parts but no triangle, so whatever is left still fits, and the paint with it.
        const auto repaired = std::make_shared<Model>(model);
        Mesh& mesh = repaired->mesh;
        if (mesh.uvs.size() != source.uvs.size())
            mesh.uvs = std::move(source.uvs);
        if (!std::ranges::all_of(mesh.uvSets, [&](const UvSet& set) { return set.uvs.size() == mesh.uvs.size(); }))
            mesh.uvSets = std::move(source.uvSets);
        mesh.positions = std::move(source.positions);
        // A reloaded model keeps the space of the one before it, in which the cameras stand.
        for (vec3& position : mesh.positions)
            position = dvec3(position) + (source.origin - mesh.origin);
        mesh.triangles = std::move(source.triangles);
        return repaired;
    } catch (const Error&) {
        throw Error(lost);
    }
}

} // namespace spolvero::project
