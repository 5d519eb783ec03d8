#include "bake/photo_bake.h"

#include "bake/bake_record.h"
#include "bake/fill.h"
#include "bake/parts_in_sight.h"
#include "bake/photo_pass.h"
#include "bake/photo_survey.h"
#include "camera/lens_description.h"
#include "document/unwrapping.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr double surveyShare = 0.3;
constexpr double unwrapShare = 0.2;
constexpr double fillShare = 0.1;

/// The set with each photo's whole gain as its own.
PhotoSet withPlannedGains(const BakeRecord& record) {
    PhotoSet set = record.set;
    for (size_t i = 0; i < set.photos.size(); ++i) {
        Photo& photo = set.photos[i];
        photo.whiteBalance = record.survey ? record.plan.gains[i] : photo.gain() * set.blend.whiteBalance;
        photo.exposure = 0;
    }
    return set;
}

BakeRecord bakeSeenSurface(const Document& document, const PhotoSet& set, PhotoSource& source,
                           const BakeRecord* earlier, const Progress& progress) {
    BakeRecord record{.scene = document, .set = set};
    record.scene.layers.clear();
    Gpu gpu;
    std::future<TexelMaps> mapping = std::async(std::launch::async, [&] { return TexelMaps(document); });
    const GpuMesh mesh(document);
    const TexelMaps maps = mapping.get();
    std::vector<PageKey> pages = maps.pages();
    double surveyed = 0;
    if (earlier && earlier->sharesSurveyWith(document, set)) {
        record.survey = earlier->survey;
        record.plan = BlendPlan::make(*record.survey, set);
        record.seenPixels = earlier->seenPixels;
        record.reached = earlier->reached;
        pages = earlier->pagesChangedIn(record, maps);
    } else if (!pages.empty() && (set.photos.size() > 1 || !set.marks.empty())) {
        surveyed = surveyShare;
        record.survey =
            std::make_shared<const Survey>(surveyPhotos(gpu, mesh, document, set, source, progress.step(0, surveyed)));
        record.plan = BlendPlan::make(*record.survey, set);
    }
    const PhotoSet exposed = withPlannedGains(record);
    PhotoPass pass(gpu, mesh, maps, document.shapes, exposed, source, record.survey.get(), record.plan);
    record.seenPixels = pass.bake(pages, std::move(record.seenPixels), progress.step(surveyed, 1));
    record.reached.resize(set.photos.size());
    for (size_t photo = 0; photo < set.photos.size(); ++photo)
        record.reached[photo].insert(pass.reached()[photo].begin(), pass.reached()[photo].end());
    return record;
}

/// A small bake without culling tells whether culling is why nothing landed.
bool landsOnBackFaces(Document document, PhotoSet set, const PhotoReader& read, const Progress& progress) {
    constexpr int trialSide = 256;
    for (TextureSet& textures : document.sets)
        textures.size = glm::min(textures.size, trialSide);
    set.settings.cullBackFaces = false;
    PhotoSource small{[&](const PhotoFile& file, int) { return read(file, trialSide); }};
    return !bakeSeenSurface(document, set, small, nullptr, progress).seenPixels.empty();
}

Text whyNothingLanded(bool metOnlyBackFaces) {
    if (metOnlyBackFaces)
        return translate("Engine",
                         "The projection met only back faces. Flip the model's parts, or make them two-sided.");
    return translate("Engine",
                     "No photo landed on the model. Check that the cameras face it and share its coordinates.");
}

} // namespace

void PhotoBake::applyTo(Document& document, LayerId layer) const {
    if (unwrapped) {
        document.model = unwrapped->model;
        document.sets = unwrapped->sets;
    }
    document.layer(layer)->pixels = pixels;
    document.layer(layer)->needsBake = false;
}

PhotoBake bakePhotos(const Document& given, const PhotoSet& photos, const PhotoReader& read, const Progress& progress,
                     const SharedBakeRecord& earlier) {
    for (const Photo& photo : photos.photos)
        if (photo.enabled && !photo.camera.lens->isUsable())
            throw Error(photo.name, translate("Engine", "its lens is the plug-in %1, which has not been loaded")
                                        .arg(photo.camera.lens->description().plugInPath));
    PhotoSource source{read};
    PhotoBake result;
    if (const std::vector<size_t> bare = partsToUnwrapFor(given, photos, progress.step(0, 0)); !bare.empty())
        result.unwrapped = withNewUvs(given, bare, {}, progress.step(0, unwrapShare));
    const Document& document = result.unwrapped ? *result.unwrapped : given;
    const double seen = photos.blend.fillUnseen ? 1 - fillShare : 1;
    result.record = std::make_shared<const BakeRecord>(bakeSeenSurface(
        document, photos, source, earlier.get(), progress.step(result.unwrapped ? unwrapShare : 0, seen)));
    result.secondsWaitingForPhotos = source.secondsWaited;
    result.pixels = result.record->seenPixels;
    if (!result.pixels.empty() && photos.blend.fillUnseen)
        result.pixels = withUnseenFilled(document, result.pixels, progress.step(seen, 1));
    if (result.pixels.empty() && std::ranges::any_of(photos.photos, &Photo::enabled)) {
        result.metOnlyBackFaces =
            photos.settings.cullBackFaces && landsOnBackFaces(document, photos, read, progress.step(1, 1));
        result.notices.push_back(whyNothingLanded(result.metOnlyBackFaces).str());
    }
    return result;
}

void bakeOutdatedLayers(Document& document, const PhotoReader& read, const Progress& progress) {
    const auto isOutdated = [&](const Layer& layer) { return layer.needsBake && document.shows(layer); };
    const auto count = static_cast<double>(std::ranges::count_if(document.layers, isOutdated));
    double done = 0;
    for (Layer& layer : document.layers) {
        if (!isOutdated(layer) || !layer.photos)
            continue;
        bakePhotos(document, *layer.photos, read, progress.step(done / count, (done + 1) / count))
            .applyTo(document, layer.id);
        ++done;
    }
}

} // namespace spolvero
