# Where the build has nvcc, the runner carries compiled kernels, and a host then needs only NVIDIA's driver.
# Sets NVCC_VERSION, which is empty without one.

option(GPUDESK_USE_NVCC "Embed kernels compiled by nvcc, if it is found" ON)
find_program(NVCC nvcc HINTS ENV CUDA_HOME PATHS /usr/local/cuda PATH_SUFFIXES bin)

set(NVCC_VERSION "")
if(GPUDESK_USE_NVCC AND NVCC)
    # An nvcc that rejects the system's compiler must not stop the build, so try it once.
    execute_process(
        COMMAND ${NVCC} -std=c++17 --ptx ${KERNELS_DIR}/backends/cuda/Delay.cu -o ${CMAKE_CURRENT_BINARY_DIR}/Trial.ptx
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    execute_process(COMMAND ${NVCC} --version OUTPUT_VARIABLE banner)
    execute_process(COMMAND ${NVCC} --list-gpu-code OUTPUT_VARIABLE known ERROR_QUIET)
    if(status EQUAL 0 AND known AND banner MATCHES "release ([0-9.]+)")
        set(NVCC_VERSION ${CMAKE_MATCH_1})
    endif()
endif()

if(NVCC_VERSION)
    # Machine code serves its own generation of cards, from that card on. Later generations compile the newest's PTX.
    set(NVCC_TARGETS "")
    foreach(architecture 60 75 80 90)
        if(known MATCHES "sm_${architecture}")
            list(APPEND NVCC_TARGETS -gencode=arch=compute_${architecture},code=sm_${architecture})
            set(newest ${architecture})
        endif()
    endforeach()
    list(APPEND NVCC_TARGETS -gencode=arch=compute_${newest},code=compute_${newest})
    message(STATUS "CUDA kernels: compiled by nvcc ${NVCC_VERSION}")
else()
    message(STATUS "CUDA kernels: left to each host's NVRTC")
endif()

function(compile_fatbin source result)
    string(MAKE_C_IDENTIFIER ${source} stem)
    set(fatbin ${CMAKE_CURRENT_BINARY_DIR}/${stem}.fatbin)
    file(GLOB_RECURSE headers ${KERNELS_DIR}/*.cuh)
    add_custom_command(
        OUTPUT ${fatbin}
        COMMAND ${NVCC} -std=c++17 --fatbin ${NVCC_TARGETS} -I${KERNELS_INCLUDE_ROOT} ${KERNELS_DIR}/${source} -o ${fatbin}
        DEPENDS ${source} ${headers}
        COMMENT "Compiling ${source} with nvcc"
        VERBATIM)
    set(${result} ${fatbin} PARENT_SCOPE)
endfunction()
