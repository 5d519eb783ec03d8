#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "io/source_changes.h"
#include "rays/reloading.h"
#include "terminal.h"
#include "verb_run.h"
#include "verbs.h"

#include <utility>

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
    VerbRun run(arguments);
    Document document = run.open(arguments.file());
    std::optional<Document> onOldMesh;
    if (arguments.has(options::newMesh))
        onOldMesh = std::exchange(document, onNewMesh(document, arguments.path(options::newMesh)));
    run.unwrap(document, document.canvases().empty() ? partsWithoutUvs(document) : std::vector<size_t>());
    if (onOldMesh)
        run.checkSpares(*onOldMesh, document);
    onOldMesh.reset();
    const HeadlessContext context;
    run.startBaking(document);
    run.finish(document);
}

} // namespace

Verb exportVerb() {
    return {"export",       "Bakes a project, or a mesh with its own textures.",         true,
            {options::out}, VerbRun::optionsWith({options::uvLayout, options::newMesh}), exportFile};
}

} // namespace spolvero
