tilescope_folder_library(viewer)
target_link_libraries(viewer PUBLIC model PRIVATE glad shaders fonts library::stb GIF::GIF ZLIB::ZLIB library::isal Threads::Threads)
target_link_libraries(viewer PRIVATE $<IF:$<BOOL:${WIN32}>,opengl32,${CMAKE_DL_LIBS}>)

# Its rows are vectorised only then.
set_source_files_properties(paint/raster.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
