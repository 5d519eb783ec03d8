cmake_minimum_required(VERSION 4.4)
project(Spolvero VERSION 0.2.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Spolvero needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and scanning defeats ccache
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
