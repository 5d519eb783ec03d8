cmake_minimum_required(VERSION 3.25)
project(Spolvero VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/BuildOptions.cmake)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(examples)
include(cmake/Installing.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
