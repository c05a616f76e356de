tilescope_embed(report_assets reportStyle report/report.css)

tilescope_folder_library(app)
target_link_libraries(app PUBLIC panels PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json glad report_assets)
file(RELATIVE_PATH data_from_bin /prefix/${CMAKE_INSTALL_BINDIR} /prefix/${tilescope_data})
set_source_files_properties(system/build_info.cpp PROPERTIES
    COMPILE_DEFINITIONS "TILESCOPE_VERSION=\"${PROJECT_VERSION}\";TILESCOPE_DATA_FROM_BIN=\"${data_from_bin}\"")

add_executable(tilescope main.cpp)
target_link_libraries(tilescope PRIVATE app)
if(WIN32)
    include(desktop/Windows.cmake)
endif()

# The build folder is laid out as an installation is, so the program finds its samples in the same way.
cmake_path(SET build_data NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${data_from_bin})
file(MAKE_DIRECTORY ${build_data})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/samples ${build_data}/samples SYMBOLIC RESULT optional_link)
