cmake_minimum_required(VERSION 3.25)
project(gpudesk VERSION 0.1.0 LANGUAGES CXX)

option(GPUDESK_TESTS "Configure the tests, which the target `tests` builds" ON)

set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Or no folder would start to compile before all that it links to is built.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# The runner comes first: it is C++17, and sees nothing of what follows.
add_subdirectory(kernels)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts DBus LinguistTools Network Sql Svg Widgets)
find_package(CLI11 REQUIRED)
find_package(CURL 7.87 REQUIRED)
find_package(LibIcal 3.0 REQUIRED)
find_package(libssh 0.10 REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(tomlplusplus REQUIRED)

# Makes a target of all sources in a folder. It compiles as one unit, so file-local names must differ within a folder.
function(gpudesk_add_sources target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_definitions(${target} PRIVATE GPUDESK_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# gpudesk_add_library(FOLDER [NAME NAME] LINK LIBRARY...) adds the library gpudesk_NAME, by default gpudesk_FOLDER.
function(gpudesk_add_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" NAME LINK)
    if(NOT arg_NAME)
        set(arg_NAME ${folder})
    endif()
    add_library(gpudesk_${arg_NAME} STATIC)
    gpudesk_add_sources(gpudesk_${arg_NAME} ${folder})
    target_link_libraries(gpudesk_${arg_NAME} PUBLIC ${arg_LINK})
endfunction()

add_subdirectory(app) # It has the longest unit, which should not be the last to start.
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(installer)

if(GPUDESK_TESTS)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
