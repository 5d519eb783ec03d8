#include "io/document_file.h"

#include "io/model_file.h"
#include "io/project_file.h"

namespace spolvero {

Document readModelOrProject(const Path& path, Notices& notices, const Progress& progress) {
    if (looksLikeProjectFile(path))
        return readProject(path, progress);
    return newDocument(
        std::make_shared<const Model>(readModel(path, notices, {.keepSourceContents = false}, progress)));
}

} // namespace spolvero
