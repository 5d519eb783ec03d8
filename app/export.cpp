#include "gpu/headless_context.h"
#include "job.h"
#include "verbs.h"

namespace spolvero {
namespace {

void exportFile(const Arguments& arguments) {
    Job job(arguments);
    const Document document = job.open(arguments.file());
    const HeadlessContext context;
    job.startBaking(document);
    job.finish(document);
}

} // namespace

Verb exportVerb() {
    return {"export",  "Bakes a project, or a mesh with its own textures.", true, {options::out}, Job::optionsWith({}),
            exportFile};
}

} // namespace spolvero
