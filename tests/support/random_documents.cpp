#include "support/random_documents.h"

#include "document/adjustment.h"
#include "document/fill.h"
#include "document/layer_edits.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/project/document_writer.h"
#include "support/lens_samples.h"
#include "support/scratch_folder.h"

#include <algorithm>
#include <glm/packing.hpp>

namespace spolvero::test {
namespace {

SharedImage noiseImage(ivec2 size, SampleType type, uint32_t seed) {
    std::mt19937 random(seed);
    const auto image = std::make_shared<Image>(size, type);
    for (int i = 0; i < size.x * size.y; ++i)
        image->setPixel({i % size.x, i / size.x}, vec4(glm::unpackUnorm4x8(random())));
    return image;
}

/// Draws values whose digits do not end, to show any rounding.
class Dice {
public:
    explicit Dice(std::mt19937& random) : m_random(random) {}

    uint32_t below(size_t count) { return m_random() % count; }
    bool flag() { return below(2) == 0; }
    double share() { return below(1000) / 999.0; }
    dvec3 point() { return {share(), share(), share()}; }
    std::string name() { return std::array{"", "Layer", "'; DROP TABLE chunks; --", "模型 \"1\"\n<b>"}[below(4)]; }
    Pose pose() { return Pose::lookingAt(point() + 3.0, point(), {0, 1, 0}); }
    SharedBytes file() {
        return std::make_shared<const Bytes>(encodeImage(*noiseImage({8, 6}, SampleType::Byte, below(99)), "x.png"));
    }
    template <class List>
    auto any(List& list) {
        return std::next(list.begin(), below(list.size()));
    }

private:
    std::mt19937& m_random;
};

PhotoSet randomPhotos(Dice& dice) {
    PhotoSet set{.settings = {dice.share(),
                              dice.share(),
                              {dice.share(), 1 + dice.share()},
                              dice.share(),
                              static_cast<VisibilityTest>(dice.below(3)),
                              dice.flag()},
                 .blend = {dice.flag(), 1, dice.point(), dice.flag(), dice.flag()},
                 .marks = {{dice.below(2), static_cast<PhotoChoice>(dice.below(3)), dice.point(), 0.3F}}};
    for (int i = 0; i < 2; ++i) {
        set.photos.push_back(
            {.name = dice.name(),
             .file = {"/photos/a.png", dice.file(), dice.flag(), "/photos/mask.png", dice.file()},
             .camera = {dice.pose(), makeLens(dice.any(sampleLenses())->second)},
             .enabled = dice.flag(),
             .exposure = dice.share(),
             .whiteBalance = dice.point(),
             .mask = dice.flag() ? noiseImage({5, 3}, static_cast<SampleType>(dice.below(3)), dice.below(99)) : nullptr,
             .pairs = {{dvec2(dice.point()), dice.point()}}});
    }
    return set;
}

Channel randomChannel(Dice& dice) {
    // Few, so that layers meet in them.
    return std::array{Channel::BaseColour, Channel::BaseColour, Channel::Roughness, Channel::Normal}[dice.below(4)];
}

BlendMode randomBlend(Dice& dice) {
    return dice.flag() ? BlendMode::Multiply
                       : static_cast<BlendMode>(dice.below(static_cast<size_t>(BlendMode::PassThrough)));
}

Adjustment randomAdjustment(Dice& dice) {
    const vec3 some = dice.point();
    const std::vector<vec2> curve{{0, some.x / 4}, {0.5F, 0.25F + some.y / 2}, {1, 1}};
    return {.kind = static_cast<AdjustmentKind>(dice.below(4)),
            .channel = randomChannel(dice),
            .levels = {some.x / 4, 1 - some.y / 4, 0.5F + some.z / 2, some.y / 4, 1 - some.z / 4},
            .curve = curve,
            .redCurve = curve,
            .greenCurve = {vec2(0), vec2(some)},
            .blueCurve = curve,
            .hue = some.x - 0.5F,
            .saturation = some.y - 0.5F,
            .lightness = some.z - 0.5F,
            .radius = 2 + some.x};
}

std::shared_ptr<const MaskGenerator> randomGenerator(Dice& dice) {
    MaskGenerator generator;
    generator.pattern.source = PatternSource::Checker;
    generator.mapping.repeats = vec2(dice.point()) + 1.0F;
    generator.patternInverted = dice.flag();
    return std::make_shared<const MaskGenerator>(generator);
}

void paintRandomly(CanvasImages& images, Channel channel, Dice& dice) {
    // Few seeds, so that tiles repeat, go and come back.
    images[{static_cast<int>(dice.below(2)), firstUdim, channel}].setTile(
        {dice.below(2), dice.below(2)}, dice.below(6) == 0 ? nullptr : noiseTile(dice.below(12)));
}

LayerPlace randomPlace(const Document& document, Dice& dice) {
    if (document.layers.empty() || dice.flag())
        return topOf(document, 0);
    const Layer& layer = *dice.any(document.layers);
    return layer.isGroup ? topOf(document, layer.id) : placeOf(document, layer.id);
}

void addRandomLayer(Document& document, Dice& dice) {
    Layer layer{.name = dice.name(), .opacity = dice.flag() ? 1 : static_cast<float>(dice.share())};
    if (const uint32_t kind = dice.below(6); kind == 0) {
        Fill fill;
        fill.channels[randomChannel(dice)].value = dice.point();
        fill.channels[randomChannel(dice)].image = noiseImage({4, 4}, SampleType::Byte, dice.below(99));
        layer.fill = std::make_shared<const Fill>(fill);
    } else if (kind == 1) {
        layer.adjustment = std::make_shared<const Adjustment>(randomAdjustment(dice));
    } else {
        paintRandomly(layer.pixels, randomChannel(dice), dice);
    }
    insertLayers(document, {layer}, randomPlace(document, dice));
}

void arrangeRandomly(Document& document, Dice& dice) {
    const LayerId id = dice.any(document.layers)->id;
    const LayerIds chosen{id, dice.any(document.layers)->id};
    const LayerPlace place = randomPlace(document, dice);
    const uint32_t kind = dice.below(8);
    if (kind == 0)
        removeLayers(document, {id});
    else if (kind == 1)
        duplicateLayer(document, id);
    else if (kind == 2 && document.layer(id)->isGroup)
        ungroupLayers(document, id);
    else if (kind <= 5 && canGroupLayers(document, chosen))
        groupLayers(document, chosen, dice.name());
    else if (canMoveLayers(document, chosen, place))
        moveLayers(document, chosen, place);
}

void changeSettingsRandomly(Layer& layer, Dice& dice) {
    const uint32_t kind = dice.below(9);
    if (kind == 0)
        layer.visible = dice.flag();
    else if (kind == 1)
        layer.channelBlends[randomChannel(dice)] = randomBlend(dice);
    else if (kind == 2)
        layer.mutedChannels = {randomChannel(dice)};
    else if (kind == 3)
        std::tie(layer.locked, layer.alphaLocked) = std::pair(dice.below(4) == 0, dice.flag());
    else if (kind == 4)
        layer.opacity = static_cast<float>(dice.share());
    else if (kind == 5)
        layer.maskSettings = {dice.flag(), dice.flag(), dice.flag(), dice.flag() ? randomGenerator(dice) : nullptr};
    else if (kind == 6)
        paintRandomly(layer.mask, Channel::BaseColour, dice);
    else
        layer.blend = randomBlend(dice);
}

template <class Value>
bool sameTarget(const std::shared_ptr<const Value>& a, const std::shared_ptr<const Value>& b) {
    return a && b ? *a == *b : a == b;
}

bool sameModel(const Model& a, const Model& b) {
    const auto sameTexture = [](const auto& x, const auto& y) { return x.first == y.first && *x.second == *y.second; };
    const auto sameMaterial = [&](const Material& x, const Material& y) {
        return std::tie(x.name, x.colour, x.texturesAreUdim, x.twoSided) ==
                   std::tie(y.name, y.colour, y.texturesAreUdim, y.twoSided) &&
               std::ranges::equal(x.textures, y.textures, sameTexture);
    };
    const auto sameFile = [](const SourceFile& x, const SourceFile& y) {
        return x.name == y.name && sameTarget(x.content, y.content);
    };
    return std::tie(a.name, a.mesh, a.sourceFolder, a.hasNewUvs, a.zIsUp) ==
               std::tie(b.name, b.mesh, b.sourceFolder, b.hasNewUvs, b.zIsUp) &&
           std::ranges::equal(a.materials, b.materials, sameMaterial) &&
           std::ranges::equal(a.sourceFiles, b.sourceFiles, sameFile);
}

template <class Value>
void shareIfSame(std::shared_ptr<const Value>& value, const std::shared_ptr<const Value>& other) {
    if (sameTarget(value, other))
        value = other;
}

void shareWhatIsSame(Photo& photo, const Photo& other) {
    shareIfSame(photo.file.content, other.file.content);
    shareIfSame(photo.file.maskContent, other.file.maskContent);
    shareIfSame(photo.mask, other.mask);
    LensDescription description = photo.camera.lens->description();
    shareIfSame(description.table, other.camera.lens->description().table);
    if (description == other.camera.lens->description())
        photo.camera.lens = other.camera.lens;
}

void shareWhatIsSame(std::optional<PhotoSet>& set, const std::optional<PhotoSet>& other) {
    if (!set || !other)
        return;
    std::vector<Photo>& photos = set->photos;
    const std::vector<Photo>& others = other->photos;
    for (size_t i = 0; i < std::min(photos.size(), others.size()); ++i)
        shareWhatIsSame(photos[i], others[i]);
}

} // namespace

Document cubeDocument() {
    const ScratchFolder folder;
    writeImage(*noiseImage({128, 128}, SampleType::Byte, 1), folder / "cube.png");
    folder.write("cube.mtl", "newmtl front\nmap_Kd cube.png\nnewmtl rest\nKd 0.1 0.2 0.3\n");
    std::string text = "mtllib cube.mtl\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n";
    for (int i = 0; i < 8; ++i)
        text += "v 500000" + std::to_string(i % 2) + ' ' + std::to_string(i / 2 % 2) + ' ' + std::to_string(i / 4) +
                " 1 0.5 1\n";
    text += "usemtl front\nf 5/1/1 6/2/1 8/3/1 7/4/1\nusemtl rest\nf 2/1 1/2 3/3 4/4\nf 1 5 7 3\nf 6 2 4 8\nf 7 8 4 "
            "3\nf 1 2 6 5\n";
    Notices notices;
    return newDocument(std::make_shared<const Model>(readModel(folder.write("cube.obj", text), notices)),
                       {.textureSide = 128});
}

SharedTile noiseTile(uint32_t seed) {
    std::mt19937 random(seed);
    const auto tile = std::make_shared<Tile>();
    for (size_t i = 0; i < tile->samples.size(); ++i)
        tile->samples[i] = i % 4 == 3 ? 0x8000 + random() % 0x8000 : random() % 0x8000;
    return tile;
}

void editLayersRandomly(Document& document, std::mt19937& random) {
    Dice dice(random);
    const uint32_t kind = document.layers.empty() ? 0 : dice.below(5);
    if (kind == 0)
        return addRandomLayer(document, dice);
    if (kind == 1)
        return arrangeRandomly(document, dice);
    Layer& layer = *dice.any(document.layers);
    if (kind == 2 || !(layer.isPaintLayer() || layer.photos))
        changeSettingsRandomly(layer, dice);
    else
        paintRandomly(layer.pixels, randomChannel(dice), dice);
}

void editRandomly(Document& document, std::mt19937& random) {
    Dice dice(random);
    const uint32_t kind = dice.below(16);
    if (kind == 0) {
        Layer& layer = document.addLayer(dice.name());
        layer.photos = randomPhotos(dice);
        layer.needsBake = dice.flag();
    } else if (kind == 1) {
        *dice.any(document.parts) = {dice.flag(), dice.flag(), dice.flag()};
        dice.any(document.sets)->background = dice.flag() ? std::optional(vec4(dice.point(), 1)) : std::nullopt;
    } else if (kind == 2) {
        document.uprightFromMesh = dice.pose().cameraFromWorld;
        document.bookmarks.push_back(
            {dice.name(), dice.pose(), dice.share(), dice.share(), dice.flag(), dvec4(dice.point(), 1e-9)});
    } else if (kind == 3) {
        const auto model = std::make_shared<Model>(*document.model);
        *dice.any(model->mesh.uvs) *= 0.9F;
        model->hasNewUvs = true;
        model->zIsUp = dice.flag();
        document.model = model;
    } else {
        editLayersRandomly(document, random);
    }
}

bool sameContent(const Document& first, const Document& second) {
    Document copy = first;
    if (sameModel(*first.model, *second.model))
        copy.model = second.model;
    // Recipes compare by identity, so take the other's where all that a project stores of the two is the same.
    if (project::encodeDocument(first, {}, {}).json == project::encodeDocument(second, {}, {}).json) {
        copy.selection = second.selection;
        copy.hiddenFaces = second.hiddenFaces;
        copy.shapes = second.shapes;
        copy.lighting = second.lighting;
        copy.exportSettings = second.exportSettings;
        for (size_t i = 0; i < copy.layers.size(); ++i) {
            copy.layers[i].fill = second.layers[i].fill;
            copy.layers[i].adjustment = second.layers[i].adjustment;
            copy.layers[i].maskSettings.generator = second.layers[i].maskSettings.generator;
        }
    }
    for (Layer& layer : copy.layers) {
        const Layer* other = second.layer(layer.id);
        if (other)
            shareWhatIsSame(layer.photos, other->photos);
    }
    return copy == second;
}

} // namespace spolvero::test
