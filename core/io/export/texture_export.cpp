#include "io/export/packing.h"
#include "io/export/plan.h"
#include "io/meshes/obj_writer.h"

#include <algorithm>

namespace spolvero {
namespace {

/// MTL can name only a texture that holds a channel as it is. Readers take opacity from an image's alpha.
std::map<Canvas, std::string> texturesForMtl(const std::vector<PlannedTexture>& textures) {
    std::map<Canvas, std::string> names;
    for (const PlannedTexture& texture : textures) {
        for (const Channel channel : texture.recipe.channels()) {
            if (channel == Channel::Opacity ? texture.recipe.values[3] == PackedValue{channel}
                                            : texture.recipe.shows(channel))
                names.emplace(texture.canvas.in(channel), toUtf8(texture.file.filename()));
        }
    }
    return names;
}

} // namespace

ExportPlan planTextureExport(const Document& document, const Path& path, const ExportOptions& options) {
    ExportPlan plan;
    const bool isModel = lowerCaseExtension(path) == ".obj";
    Path model = isModel ? path : Path();
    // Textures for UVs that we made are of no use without the mesh that has those UVs.
    if (!isModel && document.model->hasNewUvs && options.tiles.empty()) {
        model = path.parent_path() / pathFromUtf8(toUtf8(path.stem()) + "_uvs.obj");
        plan.notices.push_back(
            translate("Files", "The texture fits new UVs, so the model that has them was written too: %1")
                .arg(toUtf8(model))
                .str());
    }
    const Path library = Path(model).replace_extension(".mtl");
    if (!model.empty())
        plan.files = {model, library};

    const Preset preset = loadPreset(options.preset);
    FileNames names(document, path, options.names.empty() ? preset.names : options.names);
    const std::vector<PlannedTexture> textures = planTextures(
        document, preset, [&](int set) { return document.channelsOf(set); }, options,
        isModel ? ".png" : toUtf8(path.extension()), names);
    if (textures.empty())
        throw Error(options.preset, translate("Export", "none of the preset's channels is in use"));
    for (const PlannedTexture& texture : textures)
        plan.files.push_back(texture.file);

    plan.write = [&document, options, textures, model, library](PendingFiles& files, const Progress& progress) {
        if (!model.empty()) {
            files.write(model, encodeObj(document, toUtf8(library.filename())));
            files.write(library, encodeMtl(document, texturesForMtl(textures)));
        }
        encodeTextures(
            document, textures, options,
            [&](const PlannedTexture& texture, const Bytes& content) { files.write(texture.file, content); }, progress);
    };
    return plan;
}

} // namespace spolvero
