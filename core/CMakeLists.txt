find_package(PkgConfig REQUIRED)
find_package(glm REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(TBB REQUIRED)
find_package(embree 3 REQUIRED)
pkg_check_modules(Gl REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(Formats REQUIRED IMPORTED_TARGET
    assimp draco libzip yaml-0.1
    libjpeg libpng libtiff-4 libwebp libwebpdemux libheif OpenEXR libexif lcms2 libisal zlib
    sqlite3 libzstd libxxhash
)
# OpenCV's own CMake package insists on every module; these few keep installation and start-up short.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(module core imgproc)
    find_library(OPENCV_${module} opencv_${module} REQUIRED)
    list(APPEND opencv_libraries ${OPENCV_${module}})
endforeach()

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set(embedded_shaders ${CMAKE_CURRENT_BINARY_DIR}/generated/shader_files.inc)
add_custom_command(
    OUTPUT ${embedded_shaders}
    COMMAND ${CMAKE_COMMAND} -DSHADER_DIR=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=${embedded_shaders}
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake
    DEPENDS ${shaders} ${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake
)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(spolvero_core STATIC ${sources} ${embedded_shaders})
target_include_directories(spolvero_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(spolvero_core SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
precompile(spolvero_core)
target_compile_definitions(spolvero_core PUBLIC SPOLVERO_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
target_link_libraries(spolvero_core
    PUBLIC glm::glm
    PRIVATE Qt6::Core Eigen3::Eigen TBB::tbb embree PkgConfig::Gl PkgConfig::Formats ${opencv_libraries} ${CMAKE_DL_LIBS}
)
if(SPOLVERO_FUZZ)
    include(readers.cmake)
endif()
