#include "document/history.h"
#include "gpu/headless_context.h"
#include "io/stroke_file.h"
#include "job.h"
#include "render/easel.h"
#include "terminal.h"
#include "verbs.h"

namespace spolvero {
namespace {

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
