#include "bake/parts_in_sight.h"
#include "document/history.h"
#include "gpu/headless_context.h"
#include "io/stroke_file.h"
#include "job.h"
#include "render/easel.h"
#include "terminal.h"
#include "verbs.h"

namespace spolvero {
namespace {

bool isUnderStrokes(const StrokeFile& file, vec2 pixel) {
    for (const RecordedStroke& stroke : file.strokes) {
        for (size_t i = 0; i < stroke.points.size(); ++i) {
            const vec2 from = stroke.points[i > 0 ? i - 1 : 0].position;
            const vec2 travel = stroke.points[i].position - from;
            const float along =
                glm::clamp(glm::dot(pixel - from, travel) / (glm::dot(travel, travel) + 1e-9F), 0.0F, 1.0F);
            if (glm::distance(pixel, from + along * travel) <= stroke.brush.radius + 1)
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
    Job job(arguments);
    const Path strokes = arguments.path(options::strokes);
    StrokeFile file = parseStrokeFile(readFile(strokes), toUtf8(strokes));
    for (RecordedStroke& stroke : file.strokes)
        job.applySurfaceOptions(stroke.brush);
    Document document = job.open(arguments.path(options::mesh));
    file.view.pose.position -= document.model->mesh.origin;

    const HeadlessContext context;
    job.unwrap(document,
               partsToUnwrapFor(document, {file.view}, [&](dvec2 pixel) { return isUnderStrokes(file, pixel); }));
    printNotices(repeatingUvNotices(document));
    job.startBaking(document);
    std::vector<double> eventSeconds = replay(file, document, terminalProgress("Painting"));
    if (document.layers.back().pixels.empty())
        printNotices(
            {"The strokes left no paint. They missed the model, or met only back faces (--flip, --two-sided)."});
    job.finish(document, 0, std::move(eventSeconds));
}

} // namespace

Verb paintVerb() {
    return {"paint",
            "Replays brush strokes.",
            false,
            {options::mesh, options::strokes, options::out},
            Job::surfaceOptionsWith({}),
            paint};
}

} // namespace spolvero
