#include "bake/photo_bake.h"
#include "gpu/headless_context.h"
#include "io/camera_file.h"
#include "io/image_file.h"
#include "job.h"
#include "terminal.h"
#include "verbs.h"

namespace spolvero {
namespace {

void project(const Arguments& arguments) {
    Job job(arguments);
    PhotoSet set;
    job.applySurfaceOptions(set.settings);
    set.settings.maxTheta = arguments.number(options::maxTheta, 0.1, 180).value_or(180) * degree;
    set.settings.feather = arguments.number(options::feather, 0, 180).value_or(0) * degree;
    set.settings.shrink = arguments.number(options::shrink, 0, 64).value_or(set.settings.shrink);

    Document document = job.open(arguments.path(options::mesh));
    Notices notices;
    set.photos = importPhotos({.cameras = arguments.path(options::cameras),
                               .photoFolder = arguments.path(options::photos),
                               .meshOrigin = document.model->mesh.origin},
                              notices, terminalProgress("Reading the cameras"));
    printNotices(notices);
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
            Job::surfaceOptionsWith({options::maxTheta, options::feather, options::shrink}),
            project};
}

} // namespace spolvero
