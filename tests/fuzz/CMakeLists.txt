# Every build with tests compiles these, so that they meet the warnings and the linter without Clang's fuzzing runtime.
tilescope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(fuzz_objects OBJECT ${sources})
tilescope_batch_by_folder(fuzz_objects)
target_link_libraries(fuzz_objects PUBLIC model PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(fuzz_objects PRIVATE TILESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(TILESCOPE_FUZZ)
    # Making an input is not what is tested, and would take longer than reading it.
    set_source_files_properties(mutation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=all")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_objects)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
