#include "base/parallel.h"
#include "document/material_maps.h"
#include "geometry/udim.h"
#include "image/colour.h"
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

struct TextureUse {
    size_t material;
    Channel channel;
    int udim;
};

void addNotice(Notices& notices, const std::string& notice) {
    if (!std::ranges::contains(notices, notice))
        notices.push_back(notice);
}

/// Reads each image once, however many materials and channels use it, and decodes them side by side.
class TextureQueue {
public:
    void add(const std::string& name, const SharedBytes& content, const ImageReadOptions& options, TextureUse use) {
        // Alpha is the same however the colours are read.
        auto job = std::ranges::find_if(m_jobs, [&](const Job& known) {
            return known.content == content &&
                   (known.options.isData == options.isData || use.channel == Channel::Opacity);
        });
        if (job == m_jobs.end())
            job = m_jobs.insert(job, {name, content, options});
        job->uses.push_back(use);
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
                job.image = std::make_shared<const Image>(decodeImage(*job.content, job.name, job.options));
            } catch (const Error& error) {
                job.failure = error.what();
            }
            progress.report(static_cast<double>(++done) / m_jobs.size());
        });
        for (const Job& job : m_jobs) {
            if (!job.image) {
                addNotice(notices, job.failure);
                continue;
            }
            for (const auto& [index, channel, udim] : job.uses) {
                Material& material = materials[index];
                (channel == Channel::BaseColour ? material.textures : material.maps[channel].textures)[udim] =
                    job.image;
            }
        }
    }

private:
    struct Job {
        std::string name;
        SharedBytes content;
        ImageReadOptions options;
        std::vector<TextureUse> uses;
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

/// Paint goes on the UVs of the first channel that has a texture, so that base colour can come back as it is.
void mapTextures(Model& model, size_t index, const MaterialSource& source) {
    Mesh& mesh = model.mesh;
    Material& material = model.materials[index];
    std::optional<UvMapping> painted;
    for (const auto& [channel, texture] : source.textures) {
        UvMapping mapping = texture.mapping;
        if (mapping.uvSet >= mesh.uvSets.size())
            mapping.uvSet = 0;
        if (!std::isfinite(glm::length(mapping.transform * vec3(1))))
            mapping.transform = glm::mat3(1);
        if (mapping != UvMapping() && mesh.uvSets.empty())
            mesh.uvSets.push_back({.uvs = mesh.uvs});
        if (!painted && mapping != UvMapping())
            paintOnUvs(model, index, mapping);
        painted = material.paintedUvs;
        if (mapping != painted)
            (channel == Channel::BaseColour ? material.mapping : material.maps[channel].mapping) = mapping;
    }
}

void queueTextures(Model& model, size_t index, const MaterialSource& source, ModelFiles& files, TextureQueue* queue) {
    std::map<Channel, FoundTextures> found;
    for (const auto& [channel, texture] : source.textures) {
        found[channel] =
            texture.embedded ? FoundTextures{{{firstUdim, Path()}}} : findTextures(texture, model.mesh, index, files);
        model.materials[index].texturesAreUdim |= found[channel].areUdim;
    }
    for (const auto& [channel, texture] : source.textures) {
        std::map<int, Path>& paths = found[channel].files;
        if (model.materials[index].texturesAreUdim && !found[channel].areUdim && !paths.empty()) {
            for (const int udim : findUvSquares(model.mesh, index).udims)
                paths[udim] = paths[firstUdim];
        }
        const ImageReadOptions options{.followColourProfile = !source.followsGltf, .isData = !isColour(channel)};
        try {
            if (paths.empty()) {
                Text cause = files.find(texture.name, texture.from)
                                 ? translate("Meshes", "the texture \"%1\" is in a format that is not read")
                                 : translate("Meshes", "the texture \"%1\" was not found");
                throw Error(files.modelName(), cause.arg(texture.name));
            }
            for (const auto& [udim, path] : paths) {
                if (queue && texture.embedded)
                    queue->add(files.modelName() + ": " + texture.name, texture.embedded, options,
                               {index, channel, udim});
                else if (queue)
                    queue->add(toUtf8(path), queue->contentOf(path, files), options, {index, channel, udim});
                else if (!texture.embedded)
                    files.keep(path);
            }
        } catch (const Error& error) {
            addNotice(files.notices(), error.what());
        }
    }
    for (const TextureReference& texture : source.namedTextures) {
        for (const auto& [udim, path] : findTextures(texture, model.mesh, index, files).files)
            files.keep(path);
    }
}

/// Most of what is not black is a unit vector that points outwards, and so is bluish.
bool looksLikeNormals(const Image& image) {
    constexpr int side = 16;
    int votes = 0;
    for (int i = 0; i < side * side; ++i) {
        const vec3 stored = image.pixel((2 * ivec2(i % side, i / side) + 1) * image.size() / (2 * side));
        const bool isNormal =
            stored.b > std::max(stored.r, stored.g) && std::abs(glm::length(2.0F * stored - 1.0F) - 1) < 0.3F;
        votes += stored == vec3(0) ? 0 : isNormal ? 2 : -1;
    }
    return votes > 0;
}

/// See `MaterialSource::followsGltf`.
void interpretLooseTextures(Material& material) {
    if (const auto& normals = texturesOf(material, Channel::Normal);
        !normals.empty() && !looksLikeNormals(*normals.begin()->second)) {
        TextureMap bump = std::move(material.maps.extract(Channel::Normal).mapped());
        bump.strength = 1;
        material.maps.emplace(Channel::Height, std::move(bump));
    }
    for (auto& [channel, map] : material.maps) {
        if (map.textures.empty())
            continue;
        if (channel != Channel::Opacity)
            map.factor = vec3(1);
        else if (!map.textures.begin()->second->isOpaque())
            map.component = 3;
    }
    // FBX names the colour's texture for opacity too, whether it has alpha or not.
    if (const auto opacity = material.maps.find(Channel::Opacity); opacity != material.maps.end()) {
        TextureMap& map = opacity->second;
        if (map.textures == material.textures && map.component != 3)
            map.textures.clear();
        if (map.textures.empty() && map.factor == vec3(1))
            material.maps.erase(opacity);
    }
}

void settleFactors(Material& material, const MaterialSource& source, bool hasVertexColours) {
    const bool isCovered = !material.textures.empty() || hasVertexColours;
    if (isCovered && !(source.colour && source.followsGltf))
        material.colour = vec4(1);
    else if (source.colour && std::isfinite(glm::length(*source.colour)))
        material.colour = glm::clamp(*source.colour, 0.0F, 1.0F);
    if (material.alphaCutoff)
        material.alphaCutoff = std::clamp(*material.alphaCutoff, 0.0F, 1.0F);

    std::erase_if(material.maps, [&](const auto& entry) {
        const auto& [channel, map] = entry;
        // Without its texture, an emissive factor would light up the whole part.
        const bool needsTexture = channel == Channel::Emissive
                                      ? source.textures.contains(channel)
                                      : channel == Channel::Normal || !source.maps.contains(channel);
        return (needsTexture && map.textures.empty()) || !std::isfinite(glm::length(map.factor) + map.strength);
    });
    for (auto& [channel, map] : material.maps)
        map.factor = glm::clamp(map.factor, 0.0F, 1.0F);
}

} // namespace

vec3 encodedFactor(vec3 linear) {
    return glm::mix(srgbFromLinear(linear), vec3(1), glm::equal(linear, vec3(1)));
}

void MaterialSource::setOpacity(float opacity) {
    if (opacity > 0 && opacity < 1)
        maps[Channel::Opacity].factor = vec3(opacity);
    else
        maps.erase(Channel::Opacity);
}

void MaterialSource::setEmission(vec3 light) {
    const float brightest = std::max({light.r, light.g, light.b});
    const float strength = std::max(brightest, 1.0F);
    if (brightest > 0)
        maps[Channel::Emissive] = {.factor = encodedFactor(light / strength), .strength = strength};
}

void addMaterials(Model& model, const std::vector<MaterialSource>& sources, ModelFiles& files, bool readTextures,
                  const Progress& progress) {
    const std::vector<const MaterialSource*> used = usedMaterials(model.mesh, sources);
    TextureQueue queue;
    for (size_t index = 0; index < used.size(); ++index) {
        const MaterialSource& source = *used[index];
        model.materials.push_back(
            {.name = source.name, .twoSided = source.twoSided, .maps = source.maps, .alphaCutoff = source.alphaCutoff});
        mapTextures(model, index, source);
        queueTextures(model, index, source, files, readTextures ? &queue : nullptr);
    }
    queue.decodeInto(model.materials, files.notices(), progress);
    for (size_t index = 0; index < used.size(); ++index) {
        settleFactors(model.materials[index], *used[index], !model.mesh.colours.empty());
        if (!used[index]->followsGltf)
            interpretLooseTextures(model.materials[index]);
        unrollTextures(model, index, *used[index], files.notices());
    }
}

} // namespace spolvero::meshes
