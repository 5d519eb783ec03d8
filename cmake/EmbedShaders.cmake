# Script mode: writes every file under SHADER_DIR into OUTPUT as rows of {name, text}.
file(GLOB_RECURSE names RELATIVE ${SHADER_DIR} ${SHADER_DIR}/*)
set(rows "")
foreach(name IN LISTS names)
    file(READ ${SHADER_DIR}/${name} text)
    string(APPEND rows "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${rows}")
