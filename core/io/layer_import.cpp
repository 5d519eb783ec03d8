#include "io/layer_import.h"

#include "geometry/udim.h"
#include "image/image_operations.h"
#include "image/tiling.h"
#include "io/image_file.h"
#include "io/pbr_maps.h"

#include <QDir>
#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace spolvero {
namespace {

struct TileName {
    QString before;
    int udim = 0; ///< 0 without a tile.
    QString after;
};

TileName splitAtTile(const QString& name) {
    static const QRegularExpression pattern(R"(^(|.*[._ -])(?:(1\d{3})|u(10|[1-9])_v([1-9]\d?))((?:[._ -].*)?\.\w+)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(name);
    const int udim = match.hasCaptured(3)
                         ? udimOfSquare(vec2(match.captured(3).toInt(), match.captured(4).toInt()) - 1.0F)
                         : match.captured(2).toInt();
    return udim >= firstUdim ? TileName{match.captured(1), udim, match.captured(5)} : TileName();
}

QString nameOf(const Path& file) {
    return QString::fromStdString(toUtf8(file.filename()));
}

/// As the brush weighs a colour on a mask. A grey stays exact.
float brightnessOf(vec4 pixel) {
    return pixel.g + 0.299F * (pixel.r - pixel.g) + 0.114F * (pixel.b - pixel.g);
}

Image readPixels(const Path& file, const ImageImport& import, bool maskIsInverted) {
    Image image = readChannelImage(file, import.asMask ? Channel::Opacity : import.channel);
    if (import.asMask) {
        changePixels(image, [&](vec4 pixel) {
            const float shown = brightnessOf(pixel) * pixel.a;
            return vec4(vec3(0), maskIsInverted ? shown : 1 - shown);
        });
    } else if (isOneNumber(import.channel)) {
        const MapSource named = mapsInFile(file).maps[import.channel];
        changePixels(image, [&](vec4 pixel) {
            const bool isPacked = named.component >= 0;
            const float value = isPacked ? pixel[named.component] : brightnessOf(pixel);
            return vec4(vec3(named.inverted ? 1 - value : value), isPacked ? 1 : pixel.a);
        });
    } else if (import.channel == Channel::Normal && import.directXNormals) {
        flipGreen(image);
    }
    return image;
}

std::string listOf(const std::set<int>& tiles) {
    std::string list;
    for (const int udim : tiles)
        list += (list.empty() ? "" : ", ") + std::to_string(udim);
    return list;
}

std::map<Path, std::vector<Canvas>> canvasesByFile(const Document& document, const ImageImport& import,
                                                   Notices& notices) {
    const std::map<int, Path> sequence = findTileFiles(import.file);
    std::map<Path, std::vector<Canvas>> canvases;
    std::set<int> missing;
    std::set<int> unused;
    for (const auto& [udim, file] : sequence)
        unused.insert(udim);
    // The number in a lone "wood_1024.png" is no tile, unless the model has that tile.
    const bool isSequence = sequence.size() > 1 || std::ranges::any_of(document.canvases(), [&](Canvas canvas) {
                                return sequence.contains(canvas.udim);
                            });
    for (const int set : import.sets) {
        for (const int udim : document.sets[set].tiles) {
            const Canvas canvas{set, udim, import.asMask ? Channel::BaseColour : import.channel};
            if (!document.sets[set].udim || !isSequence)
                canvases[import.file].push_back(canvas);
            else if (const auto tile = sequence.find(udim); tile != sequence.end())
                canvases[tile->second].push_back(canvas);
            else
                missing.insert(udim);
        }
    }
    if (canvases.empty())
        throw Error(toUtf8(import.file),
                    missing.empty()
                        ? translate("Import", "cannot be imported into a texture set that has no UVs")
                        : translate("Import", "its sequence has none of the tiles %1").arg(listOf(missing)));
    std::erase_if(unused, [&](int udim) { return !isSequence || canvases.contains(sequence.at(udim)); });
    if (!missing.empty())
        notices.push_back(
            translate("Import", "The sequence has no image for these tiles: %1.").arg(listOf(missing)).str());
    if (!unused.empty())
        notices.push_back(translate("Import", "These tiles were left out, as the texture set lacks them: %1.")
                              .arg(listOf(unused))
                              .str());
    return canvases;
}

} // namespace

std::map<int, Path> findTileFiles(const Path& anyTile) {
    const TileName given = splitAtTile(nameOf(anyTile));
    if (!given.udim)
        return {};
    std::map<int, Path> files{{given.udim, anyTile}};
    for (const QString& name : QDir(anyTile.parent_path()).entryList(QDir::Files)) {
        const TileName other = splitAtTile(name);
        if (other.udim && other.before == given.before && other.after.compare(given.after, Qt::CaseInsensitive) == 0)
            files.emplace(other.udim, anyTile.parent_path() / pathFromUtf8(name.toStdString()));
    }
    return files;
}

std::string nameWithoutTile(const Path& file) {
    const TileName name = splitAtTile(nameOf(file));
    if (name.before.size() < 2)
        return toUtf8(file.stem());
    return (name.before.chopped(1) + name.after.left(name.after.lastIndexOf('.'))).toStdString();
}

Image readChannelImage(const Path& file, Channel channel) {
    ImageReadOptions options{.followExifOrientation = true};
    options.isData = !isColour(channel);
    return readImage(file, options);
}

void flipGreen(Image& normals) {
    changePixels(normals, [](vec4 pixel) { return vec4(pixel.r, 1 - pixel.g, pixel.b, pixel.a); });
}

Layer withImportedImage(const Document& document, Layer layer, const ImageImport& import, Notices& notices,
                        const Progress& progress) {
    CanvasImages& target = import.asMask ? layer.mask : layer.pixels;
    const std::map<Path, std::vector<Canvas>> files = canvasesByFile(document, import, notices);
    std::set<int> shrunkSets;
    double done = 0;
    for (const auto& [file, canvases] : files) {
        const Progress step = progress.step(done / std::ssize(files), (done + 1) / std::ssize(files));
        ++done;
        step.report(0);
        const Image image = readPixels(file, import, layer.maskSettings.inverted);
        std::map<std::pair<int, int>, TiledImage> bySize;
        for (const Canvas canvas : canvases) {
            step.report(0.5);
            const ivec2 size = document.sets[canvas.set].size;
            const auto [tiles, isNew] = bySize.try_emplace({size.x, size.y});
            if (isNew)
                tiles->second = size == image.size() ? tiled(image) : tiled(resized(image, size));
            target[canvas] = tiles->second;
            if (image.size().x > size.x || image.size().y > size.y)
                shrunkSets.insert(canvas.set);
        }
    }
    for (const int set : shrunkSets)
        notices.push_back(translate("Import", "The image was shrunk to %1 × %2, the size of the texture set %3.")
                              .arg(document.sets[set].size.x)
                              .arg(document.sets[set].size.y)
                              .arg(document.sets[set].name)
                              .str());
    std::erase_if(target, [](const auto& entry) { return entry.second.empty(); });
    if (import.asMask)
        layer.maskSettings.added = layer.maskSettings.enabled = true;
    else
        std::erase(layer.mutedChannels, import.channel);
    return layer;
}

} // namespace spolvero
