// libFuzzer's entry point for every reader. See "Fuzzing" in docs/files.md.

#include "fuzz/camera_readers.h"
#include "fuzz/readers.h"
#include "support/scratch_folder.h"

using namespace spolvero;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const test::ScratchFolder folder;
    static const std::string kind = [] {
        test::prepareFolder(folder.path(), qEnvironmentVariable("SPOLVERO_TEST_DATA", "tests/data").toStdString());
        return qEnvironmentVariable("SPOLVERO_FUZZ_KIND", "obj").toStdString();
    }();
    constexpr std::string_view cameraPrefix = "camera-";
    const std::string_view content(reinterpret_cast<const char*>(data), size);
    if (kind.starts_with(cameraPrefix))
        test::feedCameraReader(kind.substr(cameraPrefix.size()), content);
    else
        test::feedReader('.' + kind, content, folder.path());
    return 0;
}
