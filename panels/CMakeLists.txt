tilescope_folder_library(panels)
target_link_libraries(panels PUBLIC viewer dear_imgui Threads::Threads PRIVATE fonts)
