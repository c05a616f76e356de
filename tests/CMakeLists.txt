file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX keep_drivers_loaded)
add_library(test_support STATIC ${support})
tilescope_batch_by_folder(test_support)
target_link_libraries(test_support
    PUBLIC model GTest::gmock GTest::gtest_main
    PRIVATE nlohmann_json::nlohmann_json library::libzip library::stb)
target_compile_definitions(test_support PRIVATE TILESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

function(tilescope_suite folder library)
    tilescope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ${library} test_support)
    tilescope_batch_by_folder(${folder}_tests)
endfunction()

set(suites model viewer panels app)
foreach(folder ${suites})
    tilescope_suite(${folder} ${folder})
endforeach()
target_link_libraries(model_tests PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(viewer_tests PRIVATE nlohmann_json::nlohmann_json library::stb library::isal)

if(WIN32) # scripts/test gives Wine a display and a home. A process for each test would take too long there.
    foreach(folder ${suites})
        target_compile_options(${folder}_tests PRIVATE -O0 -Wa,-mbig-obj)
        add_test(NAME ${folder} COMMAND wine $<TARGET_FILE:${folder}_tests> --gtest_brief=1)
    endforeach()
    add_test(NAME Program COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/scripts/windows_test.py $<TARGET_FILE_DIR:tilescope>)
    set_tests_properties(Program PROPERTIES RUN_SERIAL TRUE)
    return()
endif()

find_program(XVFB_RUN xvfb-run REQUIRED)
find_program(XDOTOOL xdotool REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)
foreach(folder ${suites})
    gtest_discover_tests(${folder}_tests PROPERTIES LABELS ${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()

add_library(keep_drivers_loaded OBJECT support/keep_drivers_loaded.cpp)
if(TILESCOPE_SANITIZERS MATCHES address)
    target_link_libraries(test_support INTERFACE $<TARGET_OBJECTS:keep_drivers_loaded>)
    target_link_libraries(tilescope PRIVATE keep_drivers_loaded)
endif()

# The real window on a display of its own, with real input events.
tilescope_suite(window app)
set(on_a_display ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" $<TARGET_FILE:window_tests>)
add_test(NAME Window COMMAND ${on_a_display} --gtest_filter=-ManagedWindow.*)
add_test(NAME ManagedWindow COMMAND ${on_a_display} --gtest_filter=ManagedWindow.*)
set_tests_properties(Window ManagedWindow
    PROPERTIES RUN_SERIAL TRUE TIMEOUT 900 ENVIRONMENT_MODIFICATION WAYLAND_DISPLAY=unset:)

add_test(NAME Scripts.Levels COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scripts/levels_test.py)
add_test(NAME Scripts.Recipes
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scripts/recipes_test.py $<TARGET_FILE_DIR:tilescope>)

add_executable(frame_benchmark benchmark/frames.cpp)
target_link_libraries(frame_benchmark PRIVATE viewer)
