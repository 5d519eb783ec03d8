find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC spolvero_core Qt6::Test)

file(GLOB ui_support_sources CONFIGURE_DEPENDS ui/support/*.cpp)
add_library(ui_test_support STATIC ${ui_support_sources})
target_link_libraries(ui_test_support PUBLIC test_support spolvero_ui)

# Each FOLDER/NAME_test.cpp is a program NAME_test, labelled with its folder.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    cmake_path(GET file PARENT_PATH folder)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support)

    set(launcher ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY)
    if(folder STREQUAL "ui")
        target_link_libraries(${name} PRIVATE ui_test_support)
        list(APPEND launcher ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1920x1200x24")
    endif()
    if(folder MATCHES "^(ui|app)$")
        add_dependencies(${name} spolvero)
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
    # Paths come through the environment, so that cached objects serve any checkout.
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT
        "SPOLVERO_PROGRAM=$<TARGET_FILE:spolvero>;SPOLVERO_TEST_DATA=${CMAKE_CURRENT_SOURCE_DIR}/data")
endforeach()

foreach(bench save_bench unwrap_bench)
    add_executable(${bench} EXCLUDE_FROM_ALL bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE test_support)
endforeach()
include(camera/extra_targets.cmake)
include(fuzz/extra_targets.cmake)
