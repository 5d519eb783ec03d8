#include "sample/sample.h"

#include "terminal.h"
#include "verbs.h"

#include <iostream>

namespace spolvero {
namespace {

void sample(const Arguments& arguments) {
    const SampleFiles files = writeSample(arguments.path(options::folder), terminalProgress("Making the sample"));
    std::cout << toUtf8(files.mesh) << "\n" << toUtf8(files.cameras) << "\n" << toUtf8(files.photos) << "\n";
}

} // namespace

Verb sampleVerb() {
    return {"sample", "Writes the sample model, its cameras and its photos.", false, {options::folder}, {}, sample};
}

} // namespace spolvero
