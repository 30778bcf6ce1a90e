# Times each tuned version beside its peer. No test looks at its figures: docs/benchmarks.md says how to run it.
add_executable(kernel-benchmark Clpeak.cpp Contests.cpp Output.cpp Ratios.cpp Repeatability.cpp Stage.cpp main.cpp)
target_link_libraries(kernel-benchmark PRIVATE kernels)
target_link_options(kernel-benchmark PRIVATE -static-libstdc++ -static-libgcc) # It is copied to the host of the GPU.
set_target_properties(kernel-benchmark PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(kernels-tests kernel-benchmark)
add_test(NAME kernel-benchmark COMMAND kernel-benchmark ratios --quick)

# CUB is templates, so only nvcc can bring it in.
set(GPUDESK_CUB_ARCHITECTURE 90 CACHE STRING "The compute capability that kernel-benchmark's CUB is compiled for")
if(GPUDESK_USE_NVCC AND NVCC)
    find_package(CUDAToolkit 11 QUIET)
endif()
if(TARGET CUDA::cudart_static)
    add_custom_command(
        OUTPUT Cub.o
        COMMAND ${NVCC} -std=c++17 -O2 -arch=sm_${GPUDESK_CUB_ARCHITECTURE} -I${PROJECT_SOURCE_DIR}
            -Xcompiler=-fPIC -c ${CMAKE_CURRENT_SOURCE_DIR}/Cub.cu -o Cub.o
        DEPENDS Cub.cu Cub.h
        COMMENT "Compiling CUB with nvcc"
        VERBATIM)
    target_sources(kernel-benchmark PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Cub.o)
    target_compile_definitions(kernel-benchmark PRIVATE GPUDESK_HAS_CUB)
    target_link_libraries(kernel-benchmark PRIVATE CUDA::cudart_static)
endif()
