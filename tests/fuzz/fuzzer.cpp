// libFuzzer's entry point for every reader. See "Fuzzing" in docs/files.md.

#include "fuzz/readers.h"
#include "support/scratch_folder.h"

using namespace spolvero;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const test::ScratchFolder folder;
    static const std::string kind = [] {
        test::prepareFolder(folder.path(), qEnvironmentVariable("SPOLVERO_TEST_DATA", "tests/data").toStdString());
        return '.' + qEnvironmentVariable("SPOLVERO_FUZZ_KIND", "obj").toStdString();
    }();
    test::feedReader(kind, {reinterpret_cast<const char*>(data), size}, folder.path());
    return 0;
}
