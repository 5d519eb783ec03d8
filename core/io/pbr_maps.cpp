#include "io/pbr_maps.h"

#include "image/image_operations.h"
#include "io/image_file.h"
#include "io/layer_import.h"

#include <QDir>
#include <QRegularExpression>
#include <algorithm>

namespace spolvero {
namespace {

using enum Channel;

struct Content {
    Channel channel;
    int component = -1;
    bool inverted = false;
};

struct MapKind {
    const char* endings;
    std::vector<Content> contents;
};

/// Where several files hold a channel, the earlier kind wins.
const std::vector<MapKind>& mapKinds() {
    static const std::vector<MapKind> kinds{
        {"basecolor basecolour albedo albedotransparency basemap bc alb", {{BaseColour}}},
        {"color colour col diffuse diff dif d b", {{BaseColour}}},
        {"normalgl normalopengl normalogl norgl nrmgl", {{Normal}}},
        {"normal normals nor norm nrm nml n", {{Normal}}},
        {"normaldx normaldirectx nordx nrmdx", {{Normal, -1, true}}},
        {"roughness rough rgh r", {{Roughness}}},
        {"metallic metalness metallness metal mtl m", {{Metallic}}},
        {"ambientocclusion occlusion mixedao ao occ", {{Occlusion}}},
        {"height displacement displace disp disp16 h", {{Height}}},
        {"emissive emission emissivecolor emissioncolor emit e", {{Emissive}}},
        {"opacity alpha o", {{Opacity}}},
        {"orm arm occlusionroughnessmetallic aoroughmetal", {{Occlusion, 0}, {Roughness, 1}, {Metallic, 2}}},
        {"rma", {{Roughness, 0}, {Metallic, 1}, {Occlusion, 2}}},
        {"mra mrao", {{Metallic, 0}, {Roughness, 1}, {Occlusion, 2}}},
        {"ord ordp", {{Occlusion, 0}, {Roughness, 1}, {Height, 2}}},
        {"metallicroughness metalroughness roughnessmetallic metalrough", {{Roughness, 1}, {Metallic, 2}}},
        {"metallicsmoothness metallicgloss", {{Metallic, 0}, {Roughness, 3, true}}},
        {"maskmap", {{Metallic, 0}, {Occlusion, 1}, {Roughness, 3, true}}},
        {"gloss glossiness smoothness", {{Roughness, -1, true}}},
        {"bump bump16", {{Height}}},
        // These end like others, but are of no use here.
        {"roughao specularcolor sheencolor sheenroughness subsurfacecolor scatteringcolor coatcolor coatnormal "
         "coatroughness clearcoatnormal clearcoatroughness bentnormal worldspacenormal specularsmoothness",
         {}}};
    return kinds;
}

struct ParsedName {
    QString material;
    size_t kind = mapKinds().size();
};

/// The kind is told by the name's end, since a material may well be called "rough_metal".
ParsedName parse(const Path& file) {
    static const QRegularExpression qualifiers(
        R"(([._ -]+(\d+k|\d+|\d+x\d+|\d+bit|lod\d|var\d|png|jpe?g|exr|tiff?|srgb|raw|linear))+$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wordStart(R"(^|(?<=[._ -])(?![._ -])|(?<=[a-z\d])(?=[A-Z][a-z]))");
    static const QRegularExpression separators("[._ -]+");
    static const QRegularExpression lastSeparators("[._ -]+$");
    const QString name = QString::fromStdString(toUtf8(file.stem())).remove(qualifiers);
    for (const QRegularExpressionMatch& word : wordStart.globalMatch(name)) {
        const QString ending = name.mid(word.capturedStart()).remove(separators).toLower();
        for (size_t kind = 0; kind < mapKinds().size(); ++kind) {
            const QStringList endings = QString(mapKinds()[kind].endings).split(' ');
            if (endings.contains(ending) || (ending.endsWith("map") && endings.contains(ending.chopped(3))))
                return {name.left(word.capturedStart()).remove(lastSeparators), kind};
        }
    }
    return {};
}

std::vector<Path> imagesIn(const Path& folder) {
    std::vector<Path> files;
    const QDir outer(folder);
    for (const QString& inner : QStringList(".") + outer.entryList({"textures"}, QDir::Dirs)) {
        for (const QFileInfo& file : QDir(outer.filePath(inner)).entryInfoList(QDir::Files)) {
            const Path path = file.filesystemFilePath().lexically_normal();
            if (std::ranges::contains(readableImageExtensions(), lowerCaseExtension(path)))
                files.push_back(path);
        }
    }
    return files;
}

Image channelOf(Image image, Channel channel, const MapSource& source) {
    if (isOneNumber(channel)) {
        changePixels(image, [&](vec4 pixel) {
            const float value = pixel[std::max(source.component, 0)];
            return vec4(vec3(source.inverted ? 1 - value : value), 1);
        });
    } else if (!image.isOpaque()) {
        changePixels(image, [](vec4 pixel) { return vec4(vec3(pixel), 1); });
    }
    if (channel == Normal && source.inverted)
        flipGreen(image);
    return image;
}

} // namespace

MapSet mapsInFile(const Path& file) {
    const ParsedName name = parse(file);
    MapSet set{name.material.toStdString()};
    if (name.kind == mapKinds().size())
        return set;
    // Only Unreal starts its textures' names so, and its normals are those of DirectX.
    const bool isUnreals = name.material.startsWith("T_") && toUtf8(file.stem()).ends_with("_N");
    for (const Content& content : mapKinds()[name.kind].contents)
        set.maps[content.channel] = {file, content.component, content.inverted || isUnreals};
    return set;
}

std::vector<MapSet> findMapSets(const Path& folder) {
    std::vector<std::tuple<size_t, bool, Path>> ranked;
    for (const Path& file : imagesIn(folder))
        ranked.emplace_back(parse(file).kind, lowerCaseExtension(file).starts_with(".jp"), file);
    std::ranges::sort(ranked);

    std::map<QString, MapSet> byName;
    for (const auto& [kind, isLossy, file] : ranked) {
        MapSet own = mapsInFile(file);
        MapSet& set = byName[QString::fromStdString(own.name).toLower()];
        set.name = own.name.empty() ? QDir(folder).dirName().toStdString() : own.name;
        set.maps.merge(own.maps);
    }
    // A preview called "rusty_metal.png" reads as the only map of a material "rusty".
    const bool hasFullSet = std::ranges::any_of(byName, [](const auto& entry) { return entry.second.maps.size() > 1; });
    std::vector<MapSet> sets;
    for (const auto& [name, set] : byName) {
        if (set.maps.size() > (hasFullSet ? 1 : 0))
            sets.push_back(set);
    }
    if (sets.empty())
        throw Error(toUtf8(folder),
                    translate("Import", "holds no images whose names end like those of PBR maps, such as "
                                        "_BaseColor, _Roughness, _Normal or _ORM"));
    return sets;
}

Fill readMapSet(const MapSet& set, const Progress& progress) {
    Fill fill;
    double done = 0;
    std::map<Path, Image> packed;
    for (const auto& [channel, source] : set.maps) {
        progress.report(done++ / static_cast<double>(set.maps.size()));
        if (source.component >= 0 && !packed.contains(source.file))
            packed[source.file] = readChannelImage(source.file, channel);
        Image image = source.component >= 0 ? packed[source.file].clone() : readChannelImage(source.file, channel);
        // A colour's alpha is the material's opacity, and not that of the layer.
        if (channel == BaseColour && !image.isOpaque() && !set.maps.contains(Opacity))
            fill.channels[Opacity].image =
                std::make_shared<const Image>(channelOf(image.clone(), Opacity, {.component = 3}));
        fill.channels[channel].image = std::make_shared<const Image>(channelOf(std::move(image), channel, source));
    }
    return fill;
}

} // namespace spolvero
