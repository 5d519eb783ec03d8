# The Khronos glTF validator, from npm, installed in the build folder.
set(validator ${CMAKE_CURRENT_BINARY_DIR}/gltf_validator)
file(GLOB validator_files ${CMAKE_CURRENT_LIST_DIR}/gltf_validator/*)
add_custom_command(
    OUTPUT ${validator}/installed
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_LIST_DIR}/gltf_validator ${validator}
    COMMAND npm ci --prefix ${validator} --engine-strict --ignore-scripts --no-audit --no-fund --loglevel error
    COMMAND ${CMAKE_COMMAND} -E touch ${validator}/installed
    DEPENDS ${validator_files}
)
add_custom_target(gltf_validator DEPENDS ${validator}/installed)
add_dependencies(export_test gltf_validator spolvero)
set_property(TEST export_test APPEND PROPERTY ENVIRONMENT SPOLVERO_GLTF_VALIDATOR=${validator}/validate.js)

add_test(NAME installed_test COMMAND ${CMAKE_CURRENT_LIST_DIR}/installed.sh ${PROJECT_BINARY_DIR})
set_tests_properties(installed_test PROPERTIES LABELS pipeline TIMEOUT 600)
