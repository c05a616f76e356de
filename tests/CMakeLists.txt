find_package(GTest CONFIG REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)
find_program(XDOTOOL xdotool REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX keep_drivers_loaded)
add_library(test_support STATIC ${support})
tilescope_batch_by_folder(test_support)
target_link_libraries(test_support
    PUBLIC model GTest::gmock GTest::gtest_main
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::libzip PkgConfig::stb)
target_compile_definitions(test_support PRIVATE TILESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(keep_drivers_loaded OBJECT support/keep_drivers_loaded.cpp)
if(TILESCOPE_SANITIZERS MATCHES address)
    target_link_libraries(test_support INTERFACE $<TARGET_OBJECTS:keep_drivers_loaded>)
endif()

function(tilescope_suite folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ${library} test_support)
    tilescope_batch_by_folder(${folder}_tests)
endfunction()

foreach(folder model viewer panels app)
    tilescope_suite(${folder} ${folder})
    gtest_discover_tests(${folder}_tests PROPERTIES LABELS ${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()

target_link_libraries(viewer_tests PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)

# The real window on a display of its own, with real input events.
tilescope_suite(window app)
add_test(NAME Window COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" $<TARGET_FILE:window_tests>)
set_tests_properties(Window PROPERTIES RUN_SERIAL TRUE TIMEOUT 900 ENVIRONMENT_MODIFICATION WAYLAND_DISPLAY=unset:)

add_test(NAME Scripts.Levels COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scripts/levels_test.py)
add_test(NAME Scripts.Recipes
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scripts/recipes_test.py $<TARGET_FILE_DIR:tilescope>)

add_executable(frame_benchmark benchmark/frames.cpp)
target_link_libraries(frame_benchmark PRIVATE viewer)

# Compiled here too, so that they meet the warnings and the linter without Clang's fuzzing runtime.
add_library(fuzz_objects OBJECT fuzz/fuzz_project.cpp)
target_link_libraries(fuzz_objects PRIVATE model nlohmann_json::nlohmann_json)
target_compile_definitions(fuzz_objects PRIVATE TILESCOPE_SAMPLE="${PROJECT_SOURCE_DIR}/samples/lost")
