# tilescope_embed(TARGET NAME FILE [NAME FILE]...) makes a library whose header <embedded/TARGET.hpp> declares
# `std::string_view tilescope::embedded::NAME()` for each file. The build runs this file as a script for each of them.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${INPUT} bytes HEX)
    file(SIZE ${INPUT} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(WRITE ${OUTPUT} "#include <string_view>\nnamespace tilescope::embedded {\n"
                         "std::string_view ${NAME}() { return {\"${bytes}\", ${size}}; }\n}\n")
    return()
endif()

function(tilescope_embed target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target})
    while(ARGN)
        list(POP_FRONT ARGN name input)
        cmake_path(ABSOLUTE_PATH input)
        add_custom_command(
            OUTPUT ${folder}/${name}.cpp
            COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${input} -DOUTPUT=${folder}/${name}.cpp
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${input} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            VERBATIM)
        list(APPEND sources ${folder}/${name}.cpp)
        string(APPEND declarations "std::string_view ${name}();\n")
    endwhile()
    file(CONFIGURE OUTPUT ${folder}/embedded/${target}.hpp
         CONTENT "#pragma once\n#include <string_view>\nnamespace tilescope::embedded {\n${declarations}}\n")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} SYSTEM PUBLIC ${folder})
endfunction()
