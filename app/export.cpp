#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "job.h"
#include "verbs.h"

namespace spolvero {
namespace {

void exportFile(const Arguments& arguments) {
    Job job(arguments);
    Document document = job.open(arguments.file());
    job.unwrap(document, document.canvases().empty() ? partsWithoutUvs(document) : std::vector<size_t>());
    const HeadlessContext context;
    job.startBaking(document);
    job.finish(document);
}

} // namespace

Verb exportVerb() {
    return {"export",
            "Bakes a project, or a mesh with its own textures.",
            true,
            {options::out},
            Job::optionsWith({options::uvLayout}),
            exportFile};
}

} // namespace spolvero
