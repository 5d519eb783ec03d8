# Copies the shared libraries that PROGRAM needs into its folder, except the system's own and the graphics driver's.
cmake_path(GET PROGRAM PARENT_PATH folder)
file(GLOB earlier ${folder}/*.so*)
if(earlier)
    file(REMOVE ${earlier})
endif()
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|rt|pthread|EGL|GL[A-Za-z]*|OpenGL)\\.so)")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${folder}/${name})
endforeach()
