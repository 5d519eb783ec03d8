#include "io/model_file.h"

#include "io/meshes/readers.h"
#include "io/naming_errors.h"

#include <QString>
#include <algorithm>

namespace spolvero {
namespace {

meshes::ModelSource readSource(const Path& path, meshes::ModelFiles& files, const Progress& progress) {
    const std::string extension = lowerCaseExtension(path);
    if (!std::ranges::contains(readableModelExtensions(), extension))
        throw Error(translate("Meshes", "a model's name must end in .obj, .ply, .gltf, .glb, .fbx, .dae or .stl"));
    const SharedBytes content = files.read(path);
    if (content->empty())
        throw Error(translate("Meshes", "is empty"));
    if (extension == ".obj")
        return meshes::readObj(*content, files, progress);
    if (extension == ".ply")
        return meshes::readPly(*content, files, progress);
    if (extension == ".gltf" || extension == ".glb")
        return meshes::readGltf(*content, files);
    return meshes::readThroughAssimp(*content, extension);
}

void makeValidUtf8(std::string& name) {
    name = QString::fromStdString(name).toStdString();
}

} // namespace

Model readModel(const Path& path, Notices& notices, const ModelReadOptions& options, const Progress& progress) {
    return namingErrors(toUtf8(path), [&] {
        meshes::ModelFiles files(path, options.keepSourceContents, notices);
        meshes::ModelSource source = readSource(path, files, progress.step(0, 0.7));
        Model model{.name = toUtf8(path.stem()),
                    .mesh = std::move(source.mesh).finish(files.modelName(), notices),
                    .sourceFolder = toUtf8(files.modelPath().parent_path()),
                    .zIsUp = source.zIsUp};
        meshes::addMaterials(model, source.materials, files, options.readTextures, progress.step(0.7, 1));
        model.sourceFiles = files.sourceFiles();
        for (Material& material : model.materials)
            makeValidUtf8(material.name);
        for (UvSet& set : model.mesh.uvSets)
            makeValidUtf8(set.name);
        for (Part& part : model.mesh.parts) {
            if (part.name.empty())
                part.name = model.name;
            makeValidUtf8(part.name);
        }
        return model;
    });
}

const std::vector<std::string>& readableModelExtensions() {
    static const std::vector<std::string> extensions{".obj", ".ply", ".gltf", ".glb", ".fbx", ".dae", ".stl"};
    return extensions;
}

} // namespace spolvero
