#include "bake/parts_in_sight.h"
#include "bake/photo_bake.h"
#include "gpu/headless_context.h"
#include "io/camera_file.h"
#include "io/image_file.h"
#include "io/photo_masks.h"
#include "platform/allocator.h"
#include "terminal.h"
#include "verb_run.h"
#include "verbs.h"

#include <algorithm>

namespace spolvero {
namespace {

std::optional<LensSource> lensFrom(const Arguments& arguments) {
    if (arguments.has(options::lens) + arguments.has(options::lensTable) + arguments.has(options::lensPlugIn) > 1)
        throw UsageError("give only one of --lens, --lens-table and --lens-plugin");
    const auto tableKind = static_cast<TableKind>(arguments.choice(options::tableKind).value_or(0));
    const std::optional<double> fieldOfView = arguments.number(options::tableFov, 0.1, 179);
    if ((tableKind != TableKind::Directions) != fieldOfView.has_value())
        throw UsageError("an ST-map needs both --table-kind undistort or redistort, and --table-fov");
    if (arguments.has(options::lensTable))
        return LensSource{arguments.path(options::lensTable),
                          LensSourceKind::Table,
                          {},
                          {tableKind, fieldOfView.value_or(0) * degree}};
    if (arguments.has(options::lensPlugIn))
        return LensSource{arguments.path(options::lensPlugIn), LensSourceKind::PlugIn};
    if (arguments.has(options::lens))
        return LensSource{arguments.path(options::lens), LensSourceKind::Calibration,
                          arguments.text(options::lensName)};
    return std::nullopt;
}

PhotoImport importFrom(const Arguments& arguments) {
    PhotoImport import{arguments.path(options::cameras), arguments.path(options::photos)};
    import.lens = lensFrom(arguments);
    if (const auto answer = arguments.choice(options::fisheye))
        import.isFisheye = *answer == 0;
    return import;
}

void project(const Arguments& arguments) {
    VerbRun run(arguments);
    PhotoSet set;
    run.applySurfaceOptions(set.settings);
    set.settings.maxTheta = arguments.number(options::maxTheta, 0.1, 180).value_or(180) * degree;
    set.settings.feather = arguments.number(options::feather, 0, 180).value_or(0) * degree;
    set.settings.shrink = arguments.number(options::shrink, 0, 64).value_or(set.settings.shrink);
    set.blend.matchExposure = !arguments.has(options::keepExposures);
    set.blend.rejectOutliers = !arguments.has(options::keepOutliers);
    set.blend.fillUnseen = arguments.has(options::fill);
    PhotoImport import = importFrom(arguments);

    prepareMemoryForBaking();
    Document document = run.open(arguments.path(options::mesh));
    Notices notices;
    import.meshOrigin = document.model->mesh.origin;
    try {
        set.photos = importPhotos(import, notices, terminalProgress("Reading the cameras"));
    } catch (const FisheyeQuestion& question) {
        throw Error(Text("%1. Say which with --fisheye yes or --fisheye no.").arg(question.what()));
    }
    if (arguments.has(options::masks))
        attachMasks(set.photos, arguments.path(options::masks), notices);
    if (const auto miss = photosMissMesh(set.photos, document.model->mesh))
        notices.push_back(*miss + " The window can fit them to it from a few point pairs.");
    printNotices(notices);
    if (arguments.has(options::reference)) {
        const auto reference = std::ranges::find(set.photos, arguments.text(options::reference), &Photo::name);
        if (reference == set.photos.end())
            arguments.refuse(options::reference,
                             "the name of one of the photos, such as '" + set.photos.front().name + "'");
        set.blend.referencePhoto = reference - set.photos.begin();
    }

    const HeadlessContext context;
    run.unwrap(document, partsToUnwrapFor(document, set));
    printNotices(repeatingUvNotices(document));
    Layer& layer = document.addLayer("Photos");
    layer.photos = set;
    run.startBaking(document);
    PhotoBake bake = bakePhotos(document, set, readPhoto, terminalProgress("Projecting"));
    // A render farm's share of the tiles may well be one that no photo saw.
    if (bake.pixels.empty() && !arguments.has(options::tiles))
        throw Error(toUtf8(arguments.path(options::mesh)),
                    Text("%1%2").arg(bake.notices.at(0)).arg(bake.metOnlyBackFaces ? " (--flip, --two-sided)" : ""));
    layer.pixels = std::move(bake.pixels);
    run.finish(document, bake.secondsWaitingForPhotos);
}

} // namespace

Verb projectVerb() {
    return {"project",
            "Bakes photos onto the mesh.",
            false,
            {options::mesh, options::cameras, options::photos, options::out},
            VerbRun::surfaceOptionsWith(
                {options::maxTheta, options::feather, options::shrink, options::fill, options::masks,
                 options::reference, options::keepExposures, options::keepOutliers, options::lens, options::lensName,
                 options::fisheye, options::lensPlugIn, options::lensTable, options::tableKind, options::tableFov}),
            project};
}

} // namespace spolvero
