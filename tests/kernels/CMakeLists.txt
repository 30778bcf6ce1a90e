set(CMAKE_CXX_STANDARD 17)
find_package(GTest REQUIRED)

# In one process with the drivers, so that compute-sanitizer can be pointed at it.
add_executable(kernels-test
    BackendTest.cpp
    ClblastTest.cpp
    BlackScholesTest.cpp
    CudaToolkitTest.cpp
    EnergyTest.cpp
    FftTest.cpp
    LimitsTest.cpp
    MandelbrotTest.cpp
    MeasurementTest.cpp
    MonteCarloTest.cpp
    NbodyTest.cpp
    NeighboursTest.cpp
    PrimitivesTest.cpp
    SamplesTest.cpp
    SimdMathTest.cpp
    SortTest.cpp
    SpotCheckTest.cpp
    Targets.cpp
    ThreadPoolTest.cpp
    VerificationTest.cpp
    WorkloadsTest.cpp
)
target_link_libraries(kernels-test PRIVATE kernels GTest::gtest_main)

# The vector functions are tested as the runner has them: built for each instruction set, with the same options.
foreach(isa baseline avx2 avx512)
    if(TARGET kernels-${isa})
        add_library(math-probe-${isa} OBJECT SimdMathProbe.simd.cpp)
        foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
            set_property(TARGET math-probe-${isa} PROPERTY ${property} $<TARGET_PROPERTY:kernels-${isa},${property}>)
        endforeach()
        target_link_libraries(kernels-test PRIVATE math-probe-${isa})
    endif()
endforeach()

find_path(CUDA_HEADERS_DIR cublas_api.h HINTS ENV CUDA_HOME PATHS /usr/local/cuda PATH_SUFFIXES include)
if(CUDA_HEADERS_DIR)
    target_sources(kernels-test PRIVATE CudaDeclarationsTest.cpp CudaPropertiesTest.cpp)
    target_compile_definitions(kernels-test PRIVATE CUDA_HEADERS_DIR="${CUDA_HEADERS_DIR}")
    target_include_directories(kernels-test SYSTEM PRIVATE ${CUDA_HEADERS_DIR})
endif()

# Builds a test of our declarations of a library where its header is found.
function(check_declarations test header)
    string(MAKE_C_IDENTIFIER DIR_OF_${header} folder)
    find_path(${folder} ${header})
    if(${folder})
        target_sources(kernels-test PRIVATE ${test})
        target_include_directories(kernels-test SYSTEM PRIVATE ${${folder}})
    endif()
endfunction()

check_declarations(ClblastDeclarationsTest.cpp clblast_c.h)
check_declarations(FftwDeclarationsTest.cpp fftw3.h)

# These fork, which a process that has loaded a driver must not do.
add_executable(runner-test
    ChildProcessTest.cpp
    DeviceChoiceTest.cpp
    OptionsTest.cpp
    OwnKernelTest.cpp
    ProtocolTest.cpp
    RunnerProcess.cpp
)
target_link_libraries(runner-test PRIVATE kernels-runner GTest::gtest_main)

add_library(faulty-driver MODULE FaultyDriver.cpp)
set_target_properties(faulty-driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:runner-test>)
target_compile_definitions(runner-test PRIVATE FAULTY_DRIVER="$<TARGET_FILE_NAME:faulty-driver>")
add_dependencies(runner-test gpudesk-runner faulty-driver)

set_target_properties(kernels-test runner-test PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(kernels-test PRIVATE -O0) # The code under test is optimised; the tests only need to build fast.
target_compile_options(runner-test PRIVATE -O0)
add_custom_target(kernels-tests DEPENDS kernels-test runner-test)

add_test(NAME kernels COMMAND kernels-test)
add_test(NAME runner COMMAND runner-test)
set_tests_properties(kernels PROPERTIES
    ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/driver-leaks.supp")
if(TARGET kernels-avx512)
    add_test(NAME kernels-isa-symbols
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-isa-symbols ${CMAKE_NM}
            "$<TARGET_OBJECTS:kernels-baseline>" "$<TARGET_OBJECTS:kernels-avx2>" "$<TARGET_OBJECTS:kernels-avx512>")
endif()

add_subdirectory(benchmark)
