file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(spolvero_ui STATIC ${sources})
set_target_properties(spolvero_ui PROPERTIES AUTOMOC ON)
target_include_directories(spolvero_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(spolvero_ui PUBLIC spolvero_core Qt6::Widgets Qt6::Svg)
precompile(spolvero_ui ${common_widget_headers})
# Its time goes to the engine and to Qt, so more would only slow the build.
target_compile_options(spolvero_ui PRIVATE $<$<CONFIG:Release>:-O1>)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*.svg ${resource_folder}/*.qss)
qt_add_resources(spolvero_ui resources PREFIX / BASE ${resource_folder} FILES ${resources})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(spolvero_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(spolvero_ui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

# English needs a catalogue only for its plural forms.
foreach(catalogue IN LISTS catalogues)
    list(APPEND updates COMMAND Qt6::lupdate -locations none -no-obsolete
        $<$<STREQUAL:${catalogue},${PROJECT_SOURCE_DIR}/translations/spolvero_en.ts>:-pluralonly>
        -I ui -I core app core ui -ts ${catalogue})
endforeach()
add_custom_target(update_translations ${updates} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_EXPAND_LISTS)
