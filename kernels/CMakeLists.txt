# gpudesk-runner. This folder also configures alone, to build on a lab host: cmake -S kernels -B build
cmake_minimum_required(VERSION 3.16)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(gpudesk-runner VERSION 0.1.0 LANGUAGES CXX)
    set(CMAKE_CXX_EXTENSIONS OFF)
endif()

set(CMAKE_CXX_STANDARD 17)
set(KERNELS_DIR ${CMAKE_CURRENT_SOURCE_DIR})
get_filename_component(KERNELS_INCLUDE_ROOT ${KERNELS_DIR} DIRECTORY)

include(cmake/Bundle.cmake)
include(cmake/Embed.cmake)
include(cmake/Nvcc.cmake)
include(cmake/Sources.cmake)
include(cmake/Workloads.cmake)

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

# Both dependencies are headers only. The folders can be named, for a compiler with a system root of its own.
find_path(OPENCL_HPP_INCLUDE_DIR CL/opencl.hpp)
find_path(NLOHMANN_JSON_INCLUDE_DIR nlohmann/json.hpp)
if(NOT OPENCL_HPP_INCLUDE_DIR OR NOT NLOHMANN_JSON_INCLUDE_DIR)
    message(FATAL_ERROR "gpudesk-runner needs the packages opencl-clhpp-headers and nlohmann-json3-dev.")
endif()

# Back ends, harness and workloads. Optimised in every configuration: a slow baseline would make every speedup untrue.
add_library(kernels STATIC)
target_include_directories(kernels PUBLIC ${KERNELS_INCLUDE_ROOT})
target_include_directories(kernels SYSTEM PUBLIC ${OPENCL_HPP_INCLUDE_DIR})
target_compile_options(kernels PRIVATE -O2)
target_compile_definitions(kernels PRIVATE GPUDESK_NVCC_VERSION="${NVCC_VERSION}")
target_link_libraries(kernels PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

add_kernel_folder(backends)
add_kernel_folder(harness)
include(workloads/CMakeLists.txt)
generate_workload_list(kernels)
generate_embedded_files(kernels)

add_library(kernels-runner STATIC
    runner/Attendant.cpp
    runner/Bench.cpp
    runner/ChildProcess.cpp
    runner/Commands.cpp
    runner/CompilerLog.cpp
    runner/DeviceChoice.cpp
    runner/Inventory.cpp
    runner/KernelFile.cpp
    runner/Messages.cpp
    runner/Options.cpp
    runner/Plan.cpp
    runner/Selection.cpp
)
target_include_directories(kernels-runner SYSTEM PUBLIC ${NLOHMANN_JSON_INCLUDE_DIR})
target_compile_options(kernels-runner PRIVATE -O1) # None of it is timed, and this builds in half the time.
target_compile_definitions(kernels-runner PRIVATE
    GPUDESK_VERSION="${PROJECT_VERSION}"
    GPUDESK_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
)
target_link_libraries(kernels-runner PUBLIC kernels)
set_target_properties(kernels kernels-runner PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# The app copies this one file to a host, so it needs nothing but the C library.
add_executable(gpudesk-runner runner/main.cpp)
target_link_libraries(gpudesk-runner PRIVATE kernels-runner)
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize) # A driver would get the runner's `new` and the sanitizer's `delete`.
    target_link_options(gpudesk-runner PRIVATE -static-libstdc++ -static-libgcc)
endif()

add_source_bundle(gpudesk-runner kernels-runner kernels)
