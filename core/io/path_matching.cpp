#include "io/path_matching.h"

#include <QString>

namespace spolvero {

std::string foldedName(const Path& name) {
    return QString::fromStdString(toUtf8(name)).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

int sharedLastFolders(Path a, Path b) {
    int count = 0;
    for (; (a = a.parent_path()).has_filename() && (b = b.parent_path()).has_filename(); ++count)
        if (foldedName(a.filename()) != foldedName(b.filename()))
            break;
    return count;
}

} // namespace spolvero
