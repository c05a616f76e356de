tilescope_folder_library(model)
target_link_libraries(model
    PUBLIC glm::glm fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json library::libzip library::stb library::clipper library::utf8proc
            library::webp library::expat library::pcre2 library::zstd library::simdjson ZLIB::ZLIB)
target_compile_definitions(model PRIVATE ZLIB_CONST PCRE2_CODE_UNIT_WIDTH=8)
# Each value of a large map passes through the small functions of the tree's builder, which gain from being inlined.
set_source_files_properties(json/json_tree.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

if(WIN32)
    target_link_libraries(model PRIVATE ole32 shell32 uuid)
endif()
