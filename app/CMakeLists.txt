file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spolvero ${sources})
set_target_properties(spolvero PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(spolvero PRIVATE spolvero_ui)
