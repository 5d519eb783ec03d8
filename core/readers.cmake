# For the fuzzer: only the file readers and what they call, since every file is slow to compile under the sanitizers.
# The linker drops the functions that need more.
set(folders "base|camera|image|io|platform")
set(files "document/(adjustment|channel|document|layer_edits|material_maps)|geometry/(welding|mesh|tangents|udim)"
          "paint/(brush_tip|generated_tips)")
list(JOIN files "|" files)
set(unneeded "_(export|solver|fit|context|import)|/(export|writer|pbr_maps|material_file|environment_file|picture_model)"
             "/export/(gltf/.*|file_names|packing|texture_plan|uv_layout)|/(image_circle|pair_layout|three_point_pose)")
list(JOIN unneeded "|" unneeded)
set(reader_sources ${sources})
list(FILTER reader_sources INCLUDE REGEX "/core/((${folders})/.*|${files})\\.cpp$")
list(FILTER reader_sources EXCLUDE REGEX "(${unneeded})\\.cpp$")

add_library(spolvero_readers STATIC EXCLUDE_FROM_ALL ${reader_sources})
target_compile_options(spolvero_readers PRIVATE -ffunction-sections -fdata-sections)
target_include_directories(spolvero_readers PUBLIC $<TARGET_PROPERTY:spolvero_core,INCLUDE_DIRECTORIES>)
target_include_directories(spolvero_readers SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_compile_definitions(spolvero_readers PUBLIC $<TARGET_PROPERTY:spolvero_core,INTERFACE_COMPILE_DEFINITIONS>)
get_target_property(libraries spolvero_core LINK_LIBRARIES)
target_link_libraries(spolvero_readers PUBLIC ${libraries})
precompile(spolvero_readers <QJsonArray> <QJsonObject>)
