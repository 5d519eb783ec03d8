#include "bake/photo_bake.h"
#include "gpu/headless_context.h"
#include "io/camera_file.h"
#include "io/image_file.h"
#include "job.h"
#include "terminal.h"
#include "verbs.h"

#include <algorithm>

namespace spolvero {
namespace {

void project(const Arguments& arguments) {
    Job job(arguments);
    PhotoSet set;
    job.applySurfaceOptions(set.settings);
    set.settings.maxTheta = arguments.number(options::maxTheta, 0.1, 180).value_or(180) * degree;
    set.settings.feather = arguments.number(options::feather, 0, 180).value_or(0) * degree;
    set.settings.shrink = arguments.number(options::shrink, 0, 64).value_or(set.settings.shrink);
    set.blend.matchExposure = !arguments.has(options::keepExposures);
    set.blend.rejectOutliers = !arguments.has(options::keepOutliers);
    set.blend.fillUnseen = arguments.has(options::fill);

    Document document = job.open(arguments.path(options::mesh));
    Notices notices;
    set.photos = importPhotos({.cameras = arguments.path(options::cameras),
                               .photoFolder = arguments.path(options::photos),
                               .meshOrigin = document.model->mesh.origin},
                              notices, terminalProgress("Reading the cameras"));
    printNotices(notices);
    if (arguments.has(options::reference)) {
        const auto reference = std::ranges::find(set.photos, arguments.text(options::reference), &Photo::name);
        if (reference == set.photos.end())
            arguments.refuse(options::reference,
                             "the name of one of the photos, such as '" + set.photos.front().name + "'");
        set.blend.referencePhoto = reference - set.photos.begin();
    }
    Layer& layer = document.addLayer("Photos");
    layer.photos = set;

    const HeadlessContext context;
    job.startBaking(document);
    PhotoBake bake = bakePhotos(document, set, readPhoto, terminalProgress("Projecting"));
    if (bake.pixels.empty())
        throw Error(toUtf8(arguments.path(options::mesh)),
                    Text("%1%2").arg(bake.notices.at(0)).arg(bake.metOnlyBackFaces ? " (--flip, --two-sided)" : ""));
    layer.pixels = std::move(bake.pixels);
    job.finish(document, bake.secondsWaitingForPhotos);
}

} // namespace

Verb projectVerb() {
    return {"project",
            "Bakes photos onto the mesh.",
            false,
            {options::mesh, options::cameras, options::photos, options::out},
            Job::surfaceOptionsWith({options::maxTheta, options::feather, options::shrink, options::fill,
                                     options::reference, options::keepExposures, options::keepOutliers}),
            project};
}

} // namespace spolvero
