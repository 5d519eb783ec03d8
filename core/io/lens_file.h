#pragma once

#include "base/error.h"
#include "camera/lens_table.h"
#include "io/files.h"

namespace spolvero {

/// The file's numbers fit both a fisheye and an ordinary lens. Ask the user, and read it again with the answer.
class FisheyeQuestion : public Error {
public:
    using Error::Error;
};

enum class LensSourceKind : uint8_t {
    Calibration, ///< Any file that `importPhotos` reads, or one of OpenCV, OCamCalib or Kalibr.
    Table,
    PlugIn, ///< Reading it runs its code.
};

struct LensSource {
    Path path;
    LensSourceKind kind = LensSourceKind::Calibration;
    std::string name; ///< Which of a calibration's lenses. May be empty when it has only one.
    TableMeaning table;
};

/// The names of the different lenses in a calibration. Throws Error.
std::vector<std::string> lensNamesIn(const Path& calibration);

/// Whether the file is a calibration that says nothing of where cameras stood. Quick; false for what cannot be read.
bool holdsOnlyLenses(const Path& path);

/// A lens for photos of `photoSize`. Throws Error, and FisheyeQuestion.
SharedLens readLens(const LensSource& source, ivec2 photoSize, std::optional<bool> isFisheye = {});

} // namespace spolvero
