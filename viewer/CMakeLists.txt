tilescope_folder_library(viewer)
target_link_libraries(viewer PUBLIC model PRIVATE glad shaders fonts PkgConfig::stb GIF::GIF ZLIB::ZLIB PkgConfig::isal Threads::Threads)
if(egl_FOUND)
    target_link_libraries(viewer PRIVATE PkgConfig::egl)
    set_source_files_properties(gl/offscreen_context.cpp PROPERTIES COMPILE_DEFINITIONS TILESCOPE_HAS_EGL)
endif()

# Its rows are vectorised only then.
set_source_files_properties(paint/raster.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
