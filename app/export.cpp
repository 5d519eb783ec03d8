#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "io/source_changes.h"
#include "job.h"
#include "rays/reloading.h"
#include "terminal.h"
#include "verbs.h"

namespace spolvero {
namespace {

Document onNewMesh(const Document& document, const Path& path) {
    Notices notices;
    Model model = readSettledModel(path, notices, terminalProgress("Reading the new model"));
    Document moved = withModel(document, std::move(model), notices, terminalProgress("Moving the paint"));
    printNotices(notices);
    return moved;
}

void exportFile(const Arguments& arguments) {
    Job job(arguments);
    Document document = job.open(arguments.file());
    if (arguments.has(options::newMesh))
        document = onNewMesh(document, arguments.path(options::newMesh));
    job.unwrap(document, document.canvases().empty() ? partsWithoutUvs(document) : std::vector<size_t>());
    const HeadlessContext context;
    job.startBaking(document);
    job.finish(document);
}

} // namespace

Verb exportVerb() {
    return {"export",       "Bakes a project, or a mesh with its own textures.",     true,
            {options::out}, Job::optionsWith({options::uvLayout, options::newMesh}), exportFile};
}

} // namespace spolvero
