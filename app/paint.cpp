#include "bake/parts_in_sight.h"
#include "document/history.h"
#include "gpu/headless_context.h"
#include "io/stroke_file.h"
#include "paint/brush_path.h"
#include "render/easel.h"
#include "terminal.h"
#include "verb_run.h"
#include "verbs.h"

#include <algorithm>

namespace spolvero {
namespace {

/// In view pixels, at most.
float reachOfStroke(const Brush& brush) {
    return brush.worldRadius > 0 ? std::numeric_limits<float>::max()
                                 : brush.radius * reachOf(brush) * (1 + brush.tiltWidening);
}

/// The view, and the copies of it that symmetry paints through.
std::vector<Camera> camerasOf(const StrokeFile& file) {
    std::vector<Camera> cameras{file.view};
    for (const RecordedStroke& stroke : file.strokes) {
        for (const glm::dmat3& copy : stroke.brush.symmetry.copies()) {
            const Camera camera{stroke.brush.symmetry.moved(file.view.pose, copy), file.view.lens};
            if (!std::ranges::contains(cameras, camera))
                cameras.push_back(camera);
        }
    }
    return cameras;
}

/// Moves the file into the mesh's space, and lets options that were given override its brushes.
void fitToRun(StrokeFile& file, const Mesh& mesh, const VerbRun& run, const Arguments& arguments) {
    file.view.pose.position -= mesh.origin;
    const dvec3 middle = mesh.bounds().centre();
    Brush given;
    run.applySurfaceOptions(given);
    for (RecordedStroke& stroke : file.strokes) {
        stroke.brush.symmetry.centre = stroke.symmetryCentre ? *stroke.symmetryCentre - mesh.origin : middle;
        if (arguments.has(options::visibility))
            stroke.brush.visibility = given.visibility;
        if (arguments.has(options::fade))
            stroke.brush.angleFade = given.angleFade;
    }
}

bool isUnderStrokes(const StrokeFile& file, vec2 pixel) {
    for (const RecordedStroke& stroke : file.strokes) {
        for (size_t i = 0; i < stroke.points.size(); ++i) {
            const vec2 from = stroke.points[i > 0 ? i - 1 : 0].position;
            const vec2 travel = stroke.points[i].position - from;
            const float along =
                glm::clamp(glm::dot(pixel - from, travel) / (glm::dot(travel, travel) + 1e-9F), 0.0F, 1.0F);
            if (glm::distance(pixel, from + along * travel) <= reachOfStroke(stroke.brush) + 1)
                return true;
        }
    }
    return false;
}

/// As the window would, undo records included. Gives the seconds that each point took.
std::vector<double> replay(const StrokeFile& file, Document& document, const Progress& progress) {
    const LayerId layer = document.addLayer("Paint").id;
    History history(document);
    Easel easel;
    easel.setDocument(document);
    easel.setView({file.view});
    easel.finish();
    std::vector<double> eventSeconds;
    for (size_t i = 0; i < file.strokes.size(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(file.strokes.size()));
        easel.beginStroke(file.strokes[i].brush, layer);
        for (const StrokePoint& point : file.strokes[i].points) {
            const Stopwatch event;
            easel.extendStroke(point);
            easel.finish();
            eventSeconds.push_back(event.seconds());
        }
        if (std::optional<Document> painted = easel.endStroke())
            history.commit(std::move(*painted), "Stroke");
    }
    document = history.current();
    return eventSeconds;
}

void paint(const Arguments& arguments) {
    VerbRun run(arguments);
    const Path strokes = arguments.path(options::strokes);
    StrokeFile file = parseStrokeFile(readFile(strokes), toUtf8(strokes));
    Document document = run.open(arguments.path(options::mesh));
    fitToRun(file, document.model->mesh, run, arguments);

    const HeadlessContext context;
    run.unwrap(document,
               partsToUnwrapFor(document, camerasOf(file), [&](dvec2 pixel) { return isUnderStrokes(file, pixel); }));
    printNotices(repeatingUvNotices(document));
    run.startBaking(document);
    std::vector<double> eventSeconds = replay(file, document, terminalProgress("Painting"));
    if (document.layers.back().pixels.empty())
        printNotices(
            {"The strokes left no paint. They missed the model, or met only back faces (--flip, --two-sided)."});
    run.finish(document, 0, std::move(eventSeconds));
}

} // namespace

Verb paintVerb() {
    return {"paint",
            "Replays brush strokes.",
            false,
            {options::mesh, options::strokes, options::out},
            VerbRun::surfaceOptionsWith({}),
            paint};
}

} // namespace spolvero
