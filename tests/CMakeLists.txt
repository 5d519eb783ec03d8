find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run REQUIRED)

# Tests spend their time in the product, so optimising them would only slow the build.
if(NOT SPOLVERO_SANITIZE)
    add_compile_options(-Og)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC spolvero_core Qt6::Test)
precompile(test_support <QTest>)

file(GLOB ui_support_sources CONFIGURE_DEPENDS ui/support/*.cpp)
add_library(ui_test_support STATIC ${ui_support_sources})
target_link_libraries(ui_test_support PUBLIC test_support spolvero_ui)
precompile(ui_test_support <QTest> ${common_widget_headers})

# Each FOLDER/NAME_test.cpp is a program NAME_test, labelled with its folder. Those in ui, and those whose names
# end in _window_test, drive the real window.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    cmake_path(GET file PARENT_PATH folder)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)

    set(launcher ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY)
    set(support test_support)
    if(folder STREQUAL "ui" OR name MATCHES "_window_test$")
        set(support ui_test_support)
        list(APPEND launcher ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1920x1200x24")
    endif()
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    if(folder MATCHES "^(ui|app|shapes|pipeline)$")
        add_dependencies(${name} spolvero)
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
    # Paths come through the environment, so that cached objects serve any checkout.
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT
        "SPOLVERO_PROGRAM=$<TARGET_FILE:spolvero>;SPOLVERO_TEST_DATA=${CMAKE_CURRENT_SOURCE_DIR}/data")
endforeach()

include(bench/extra_targets.cmake)
include(camera/extra_targets.cmake)
include(fuzz/extra_targets.cmake)
include(pipeline/extra_targets.cmake)
