tilescope_folder_library(model)
target_link_libraries(model
    PUBLIC glm::glm fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::libzip PkgConfig::stb PkgConfig::clipper)
