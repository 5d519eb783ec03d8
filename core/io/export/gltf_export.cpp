#include "document/material_maps.h"
#include "io/export/gltf/scenes.h"
#include "io/export/packing.h"
#include "io/export/plan.h"
#include "io/naming_errors.h"

#include <algorithm>

namespace spolvero {
namespace {

using namespace gltf;

QString mimeTypeOf(std::string_view image) {
    return image.starts_with("\x89PNG")           ? "image/png"
           : image.starts_with("RIFF")            ? "image/webp"
           : image.starts_with("\xabKTX")         ? "image/ktx2"
           : image.substr(0, 8).ends_with("ftyp") ? "image/avif"
                                                  : "image/jpeg";
}

class GltfExport {
public:
    GltfExport(const Document& document, const Path& path, const ExportOptions& options)
        : m_document(document), m_path(path), m_options(options), m_isBinary(lowerCaseExtension(path) == ".glb"),
          m_names(document, path, m_isBinary ? "" : options.names), m_source(openSource()),
          m_output(m_source ? Output(m_source->file()) : Output()), m_materials(planMaterials()),
          m_addGeometry(m_source ? planPatchedScene(document, *m_source, m_materials, m_output)
                                 : planNewScene(document, m_materials, m_output)) {
        if (!options.preset.empty() && builtInPreset(options.preset) != builtInPreset("gltf"))
            m_notices.push_back(
                translate("Export", "glTF packs its textures in one way, so the preset was not used.").str());
        m_materials.placeTextures();
        findKeptImages();
    }

    const Notices& notices() const { return m_notices; }

    std::vector<Path> files() const {
        if (m_isBinary)
            return {m_path};
        std::vector<Path> all{m_path, bufferFile()};
        for (const PlannedTexture& texture : m_materials.textures())
            all.push_back(texture.file);
        for (const auto& [content, file] : m_copies)
            all.push_back(file);
        return all;
    }

    void write(PendingFiles& files, const Progress& progress) {
        namingErrors(toUtf8(m_path), m_addGeometry);
        encodeTextures(
            m_document, m_materials.textures(), m_options,
            [&](const PlannedTexture& texture, Bytes content) {
                if (!m_isBinary)
                    files.write(texture.file, content);
                setImage(m_materials.imageOf(texture), {{"name", QString::fromStdString(toUtf8(texture.file.stem()))}},
                         std::move(content), texture.file);
            },
            progress.step(0.1, 0.95));
        for (const auto& [index, content] : m_keptImages)
            setImage(index, m_output.at("images", index), *content, m_isBinary ? Path() : m_copies.at(content));
        if (m_isBinary) {
            files.write(m_path, namingErrors(toUtf8(m_path), [&] { return m_output.glb(); }));
            return;
        }
        for (const auto& [content, file] : m_copies)
            files.write(file, *content);
        const auto [json, buffer] = m_output.gltf(bufferFile());
        files.write(m_path, json);
        files.write(bufferFile(), buffer);
    }

private:
    Path bufferFile() const { return Path(m_path).replace_extension(".bin"); }

    std::unique_ptr<Source> openSource() {
        if (!Source::existsFor(*m_document.model))
            return nullptr;
        try {
            return std::make_unique<Source>(*m_document.model);
        } catch (const Error& error) {
            m_notices.push_back(
                translate("Export", "%1 could not be reused, because %2. The export has no skins or animations.")
                    .arg(m_document.model->sourceFiles.front().name)
                    .arg(error.what())
                    .str());
            return nullptr;
        }
    }

    /// A source keeps its own textures wherever nothing has changed them.
    Materials planMaterials() {
        std::vector<std::vector<Channel>> changed;
        for (int set = 0; set < std::ssize(m_document.sets); ++set) {
            std::vector<Channel>& channels = changed.emplace_back(m_document.channelsOf(set));
            const Material& material = m_document.model->materials[set];
            const bool convertsAll = m_options.textureSide || m_options.sampleType;
            // A texture on other UVs may not fit into the painted ones.
            std::erase_if(channels, [&](Channel channel) {
                return m_source && material.paintedUvs && !isPainted(m_document, set, channel) &&
                       (!convertsAll || mappingOf(m_document.model->mesh, material, channel));
            });
        }
        Preset preset = loadPreset("gltf");
        for (PresetTexture& texture : preset.textures)
            texture.always = false;
        std::vector<PlannedTexture> textures =
            planTextures(m_document, preset, [&](int set) { return changed[set]; }, m_options, ".png", m_names);
        return {m_document, std::move(textures), std::move(changed), m_output};
    }

    /// Those that the source holds as files or, for a GLB, as text.
    void findKeptImages() {
        for (int index = 0; m_source && index < m_output.list("images").size(); ++index) {
            const QString uri = m_output.at("images", index).value("uri").toString();
            if (uri.isEmpty() || m_materials.isReplaced(index))
                continue;
            if (uri.startsWith("data:")) {
                if (m_isBinary)
                    m_keptImages[index] = meshes::GltfFile::dataOf(uri);
            } else if (const SourceFile* file = m_source->fileAt(uri)) {
                m_keptImages[index] = file->content;
                if (!m_isBinary && !m_copies.contains(file->content))
                    m_copies[file->content] = m_names.ofCompanion(pathFromUtf8(file->name));
            } else {
                m_notices.push_back(translate("Export", "The export names the image %1, but has no copy of it.")
                                        .arg(uri.toStdString())
                                        .str());
            }
        }
    }

    void setImage(int index, QJsonObject image, Bytes content, const Path& file) {
        const QJsonArray images = m_output.list("images");
        const int oldView = m_output.at("images", index).value("bufferView").toInt(-1);
        const bool ownsView = oldView >= 0 && std::count_if(images.begin(), images.end(), [&](const QJsonValue& other) {
                                                  return other["bufferView"] == oldView;
                                              }) == 1;
        if (m_isBinary) {
            image.remove("uri");
            image["mimeType"] = mimeTypeOf(content);
            image["bufferView"] = m_output.putView(std::move(content), {}, ownsView ? oldView : -1);
        } else {
            image["uri"] = uriOf(file);
            // A view can be neither empty nor taken out.
            if (ownsView)
                m_output.putView(Bytes(1, '\0'), {}, oldView);
        }
        m_output.put("images", image, index);
    }

    const Document& m_document;
    Path m_path;
    ExportOptions m_options;
    bool m_isBinary;
    Notices m_notices;
    FileNames m_names;
    std::unique_ptr<Source> m_source;
    Output m_output;
    Materials m_materials;
    AddGeometry m_addGeometry;
    std::map<int, SharedBytes> m_keptImages;
    std::map<SharedBytes, Path> m_copies;
};

} // namespace

ExportPlan planGltfExport(const Document& document, const Path& path, const ExportOptions& options) {
    const auto work = std::make_shared<GltfExport>(document, path, options);
    return {work->files(), work->notices(),
            [work](PendingFiles& files, const Progress& progress) { work->write(files, progress); }};
}

} // namespace spolvero
