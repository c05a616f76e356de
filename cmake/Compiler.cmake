# Language level, warnings and sanitizers, and the helper that turns a folder into a library.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()
# -O3 builds more slowly, and is asked for only where it was measured to help.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE)
    # With a base directory, presets and clones share their cached objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(TILESCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${TILESCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TILESCOPE_SANITIZERS})
endif()

if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 _FILE_OFFSET_BITS=64)
    add_link_options(-static LINKER:--stack,8388608) # as much stack as on Linux
elseif(TILESCOPE_SOURCES)
    add_link_options(-static-libstdc++ -static-libgcc)
endif()

add_library(tilescope_options INTERFACE)
target_include_directories(tilescope_options INTERFACE ${PROJECT_SOURCE_DIR})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(tilescope_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
        -Wimplicit-fallthrough -Wformat=2
        -Wno-sign-conversion            # containers are indexed with int pixel coordinates throughout
        -Wno-missing-field-initializers # designated initializers leave fields at their defaults on purpose
        -ffp-contract=off               # the same pixels and particles on every processor
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> # GCC takes the sources of a batch for headers
        $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations> # GCC 12's own stable_sort calls what it deprecates
        $<$<BOOL:${TILESCOPE_WERROR}>:-Werror>)
endif()

# Compiles the target's sources as one unit for each folder, since parsing headers takes most of a small file's time.
# So the names in a folder's anonymous namespaces must differ.
function(tilescope_batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TILESCOPE_BATCHES} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(source MATCHES "_windows\\.cpp$") # the macros of windows.h must reach no other file
            string(APPEND group _windows)
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Sets VARIABLE to the source files below FOLDER, less those whose names end in that of another system.
function(tilescope_sources variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(linux|posix)\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Makes the library NAME from every source file below the current folder, except main.cpp.
function(tilescope_folder_library name)
    tilescope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC tilescope_options)
    tilescope_batch_by_folder(${name})
endfunction()
