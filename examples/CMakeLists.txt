add_library(newton_fisheye MODULE lens_plugin/newton_fisheye.c)
target_include_directories(newton_fisheye PRIVATE ${PROJECT_SOURCE_DIR}/core/camera)
target_link_libraries(newton_fisheye PRIVATE m)
set_target_properties(newton_fisheye PROPERTIES PREFIX "")
