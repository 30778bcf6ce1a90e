# A file's name says how it is built:
#   X.simd.cpp        once for each instruction set, with GPUDESK_ISA naming it
#   X.cpp             once
#   X.cu              embedded as source, and as nvcc's code where there is an nvcc
#   X.cuh, X.cl       embedded as source

set(X86_ISAS Avx2 Avx512)
set(ISAS Baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    list(APPEND ISAS ${X86_ISAS})
endif()
set(Avx2_FLAGS -mavx2 -mfma)
set(Avx512_FLAGS -mavx512f -mavx512vl -mfma)

function(add_simd_sources)
    foreach(isa IN LISTS ISAS)
        string(TOLOWER kernels-${isa} target)
        if(NOT TARGET ${target})
            add_library(${target} OBJECT)
            target_include_directories(${target} PRIVATE ${KERNELS_INCLUDE_ROOT})
            target_compile_definitions(${target} PRIVATE GPUDESK_ISA=${isa})
            target_compile_options(${target} PRIVATE -O2 -ffp-contract=fast ${${isa}_FLAGS})
            set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
            target_sources(kernels PRIVATE $<TARGET_OBJECTS:${target}>)
        endif()
        target_sources(${target} PRIVATE ${ARGN})
    endforeach()
endfunction()

# Adds everything in and below a folder of kernels/ to the `kernels` library.
function(add_kernel_folder folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${KERNELS_DIR} ${KERNELS_DIR}/${folder}/*)
    foreach(file IN LISTS files)
        if(file MATCHES "\\.simd\\.cpp$")
            add_simd_sources(${file})
        elseif(file MATCHES "\\.cpp$")
            target_sources(kernels PRIVATE ${file})
        elseif(file MATCHES "\\.(cu|cuh|cl)$")
            embed_file(${file} ${KERNELS_DIR}/${file})
        endif()
        if(file MATCHES "\\.cu$" AND NVCC_VERSION)
            compile_fatbin(${file} fatbin)
            embed_file(${file}.fatbin ${fatbin})
        endif()
    endforeach()
endfunction()
