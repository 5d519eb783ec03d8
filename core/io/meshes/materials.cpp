#include "base/parallel.h"
#include "geometry/udim.h"
#include "io/image_file.h"
#include "io/meshes/readers.h"

#include <QRegularExpression>
#include <algorithm>
#include <atomic>

namespace spolvero::meshes {
namespace {

/// A file name with a place for the tile: "<UDIM>", "<UVTILE>", or a number such as the one in "skin.1001.png".
class TileNames {
public:
    explicit TileNames(const std::string& name) {
        static const QRegularExpression pattern(
            R"(^(.*)(?:<udim>|%\(udim\)d|(<uvtile>)|(?<=[._-])(1\d{3})(?=\.\w+"?$))(.*)$)",
            QRegularExpression::CaseInsensitiveOption);
        m_match = pattern.match(QString::fromStdString(name));
    }

    bool exist() const { return m_match.hasMatch(); }
    /// Zero when the name holds a token instead.
    int writtenNumber() const { return m_match.captured(3).toInt(); }

    std::string of(int udim) const {
        const ivec2 square = squareOfUdim(udim) + 1;
        const QString tile =
            m_match.hasCaptured(2) ? QString("u%1_v%2").arg(square.x).arg(square.y) : QString::number(udim);
        return (m_match.captured(1) + tile + m_match.captured(4)).toStdString();
    }

private:
    QRegularExpressionMatch m_match;
};

struct FoundTextures {
    std::map<int, Path> files;
    bool areUdim = false;
};

FoundTextures findTextures(const TextureReference& texture, const Mesh& mesh, size_t material, ModelFiles& files) {
    const TileNames tiles(texture.name);
    if (tiles.exist()) {
        FoundTextures found{.areUdim = true};
        for (const int udim : findUvSquares(mesh, material).udims) {
            if (const auto path = files.findImage(tiles.of(udim), texture.from))
                found.files[udim] = *path;
        }
        // "wood_1024.png" is no tile, and a lone "wood.1001.png" may as well repeat.
        const int number = tiles.writtenNumber();
        if (number == 0 || (found.files.contains(number) && found.files.size() > 1))
            return found;
    }
    const auto path = files.findImage(texture.name, texture.from);
    return path ? FoundTextures{{{firstUdim, *path}}} : FoundTextures();
}

/// Reads each image once, however many materials use it, and decodes them side by side.
class TextureQueue {
public:
    void add(const std::string& name, const SharedBytes& content, bool followColourProfile, size_t material, int udim) {
        auto job = std::ranges::find(m_jobs, content, &Job::content);
        if (job == m_jobs.end())
            job = m_jobs.insert(job, {name, content, followColourProfile});
        job->uses.emplace_back(material, udim);
    }

    SharedBytes contentOf(const Path& path, ModelFiles& files) const {
        const auto job = std::ranges::find(m_jobs, toUtf8(path), &Job::name);
        return job == m_jobs.end() ? files.read(path) : job->content;
    }

    void decodeInto(std::vector<Material>& materials, Notices& notices, const Progress& progress) {
        std::atomic<size_t> done = 0;
        parallelFor(m_jobs.size(), [&](size_t i) {
            Job& job = m_jobs[i];
            try {
                job.image = std::make_shared<const Image>(
                    decodeImage(*job.content, job.name, {.followColourProfile = job.followColourProfile}));
            } catch (const Error& error) {
                job.failure = error.what();
            }
            progress.report(static_cast<double>(++done) / m_jobs.size());
        });
        for (const Job& job : m_jobs) {
            if (!job.image) {
                notices.push_back(job.failure);
                continue;
            }
            for (const auto& [material, udim] : job.uses)
                materials[material].textures[udim] = job.image;
        }
    }

private:
    struct Job {
        std::string name;
        SharedBytes content;
        bool followColourProfile;
        std::vector<std::pair<size_t, int>> uses;
        SharedImage image;
        std::string failure;
    };
    std::vector<Job> m_jobs;
};

/// Numbers the parts' materials from 0, keeping their order.
std::vector<const MaterialSource*> usedMaterials(Mesh& mesh, const std::vector<MaterialSource>& sources) {
    std::map<uint32_t, uint32_t> numbers;
    for (const Part& part : mesh.parts)
        numbers[part.material] = 0;
    std::vector<const MaterialSource*> used;
    for (auto& [source, number] : numbers) {
        number = used.size();
        used.push_back(&sources[source]);
    }
    for (Part& part : mesh.parts)
        part.material = numbers[part.material];
    return used;
}

void transformUvs(Mesh& mesh, const Part& part, const glm::mat3x2& transform) {
    const bool isFinite = std::isfinite(glm::length(transform * vec3(1)));
    if (!part.hasUvs || !isFinite || transform == glm::mat3x2(1))
        return;
    for (vec2& uv : std::span(mesh.uvs).subspan(3 * size_t{part.firstTriangle}, 3 * size_t{part.triangleCount}))
        uv = transform * vec3(uv, 1);
}

} // namespace

void addMaterials(Model& model, const std::vector<MaterialSource>& sources, ModelFiles& files, bool readTextures,
                  const Progress& progress) {
    const std::vector<const MaterialSource*> used = usedMaterials(model.mesh, sources);
    for (const Part& part : model.mesh.parts)
        transformUvs(model.mesh, part, used[part.material]->uvTransform);

    TextureQueue queue;
    for (size_t index = 0; index < used.size(); ++index) {
        const MaterialSource& source = *used[index];
        Material& material = model.materials.emplace_back(Material{.name = source.name, .twoSided = source.twoSided});
        for (const TextureReference& map : source.otherMaps) {
            for (const auto& [udim, path] : findTextures(map, model.mesh, index, files).files)
                files.keep(path);
        }
        if (!source.baseColour)
            continue;
        const TextureReference& texture = *source.baseColour;
        if (texture.embedded) {
            if (readTextures)
                queue.add(files.modelName() + ": " + texture.name, texture.embedded, !source.followsGltf, index,
                          firstUdim);
            continue;
        }
        const FoundTextures found = findTextures(texture, model.mesh, index, files);
        material.texturesAreUdim = found.areUdim;
        try {
            if (found.files.empty()) {
                Text cause = files.find(texture.name, texture.from)
                                 ? translate("Meshes", "the texture \"%1\" is in a format that is not read")
                                 : translate("Meshes", "the texture \"%1\" was not found");
                throw Error(files.modelName(), cause.arg(texture.name));
            }
            for (const auto& [udim, path] : found.files) {
                if (!readTextures)
                    files.keep(path);
                else
                    queue.add(toUtf8(path), queue.contentOf(path, files), !source.followsGltf, index, udim);
            }
        } catch (const Error& error) {
            if (std::ranges::count(files.notices(), error.what()) == 0)
                files.notices().emplace_back(error.what());
        }
    }
    queue.decodeInto(model.materials, files.notices(), progress);

    for (size_t index = 0; index < used.size(); ++index) {
        Material& material = model.materials[index];
        const std::optional<vec4>& colour = used[index]->colour;
        const bool isCovered = !material.textures.empty() || !model.mesh.colours.empty();
        if (isCovered && !(colour && used[index]->followsGltf))
            material.colour = vec4(1);
        else if (colour && std::isfinite(glm::length(*colour)))
            material.colour = glm::clamp(*colour, 0.0F, 1.0F);
    }
}

} // namespace spolvero::meshes
