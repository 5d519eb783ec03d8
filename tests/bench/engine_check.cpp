#include <iostream>
#include <string_view>

int runEngineBench();

// Each is the main of a test program, renamed by the build.
#define ENGINE_TEST(name) int name(int argc, char** argv);
#include "engine_tests.inc"
#undef ENGINE_TEST

/// Runs the engine's exactness tests and its benchmark on whatever EGL offers.
int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    if (argc > 2 || (argc == 2 && only != "tests" && only != "bench")) {
        std::cerr << "Usage: engine_check [tests|bench]\n";
        return 2;
    }
    int failures = 0;
    if (only != "bench") {
#define ENGINE_TEST(name) failures += name(1, argv);
#include "engine_tests.inc"
    }
    if (only != "tests")
        failures += runEngineBench();
    return failures > 0;
}
