option(SPOLVERO_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(SPOLVERO_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SPOLVERO_FUZZ "Build the fuzzer for file readers, which needs clang" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(SPOLVERO_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(SPOLVERO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(SPOLVERO_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let two checkouts share their cached objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold LINKER:--as-needed)
endif()
# Told that this is C++23, Qt 6.4's moc reads on into parts of the standard library that it cannot parse.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

set(common_widget_headers
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QEvent> <QLabel> <QMainWindow> <QMouseEvent> <QPainter> <QTimer>)
# Only for speed: each file still names what it uses.
function(precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN}
        <algorithm> <deque> <filesystem> <functional> <map> <memory> <numbers> <optional> <set> <span> <vector>
        <glm/common.hpp> <glm/geometric.hpp> <glm/matrix.hpp>)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endfunction()
