#pragma once

#include "base/progress.h"
#include "document/document.h"
#include "io/files.h"

#include <set>

namespace spolvero {

/// Visits each photo and photo mask that is not in memory but read from its path. Either argument may be changed.
void forEachLinkedFile(Document& document, const std::function<void(std::string& path, SharedBytes& content)>& visit);

struct LinkedFiles {
    std::set<std::string> missing;
    uintmax_t bytes = 0; ///< Of those that are there.
};
LinkedFiles surveyLinkedFiles(Document document);

/// Looks in a folder and below it for files of the same names, in any letter case, and gives the new path for each
/// old one. Of several, it takes the one whose folders are named most alike; where that is a tie, none.
std::map<std::string, std::string> findMovedFiles(const std::set<std::string>& missing, const Path& folder,
                                                  const Progress& progress = {});

} // namespace spolvero
