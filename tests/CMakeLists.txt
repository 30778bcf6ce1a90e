find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network Test)
include(GoogleTest)

add_custom_target(tests)
add_subdirectory(kernels)
add_dependencies(tests kernels-tests)

# Not a test: it prints times, and judges none.
add_executable(calendar-benchmark)
gpudesk_add_sources(calendar-benchmark benchmarks)
target_link_libraries(calendar-benchmark PRIVATE gpudesk_calendar gpudesk_demo)
add_dependencies(tests calendar-benchmark)

add_compile_options(-O0) # Optimising the tests takes far longer than running them.

gpudesk_add_library(testlab LINK gpudesk_booking crypt GTest::gmock Qt6::Network Qt6::Test Qt6::Widgets)
target_compile_definitions(gpudesk_testlab PRIVATE GPUDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# gpudesk_add_tests(FOLDER LIBRARY...) makes a test program of a folder.
function(gpudesk_add_tests folder)
    string(REPLACE / - target ${folder}-tests)
    add_executable(${target})
    gpudesk_add_sources(${target} ${folder})
    target_link_libraries(${target} PRIVATE gpudesk_testlab ${ARGN})
    add_dependencies(${target} gpudesk)
    add_dependencies(tests ${target})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

gpudesk_add_tests(core/base)
gpudesk_add_tests(core/lab)
gpudesk_add_tests(core/remote)
gpudesk_add_tests(core/files gpudesk_files)
gpudesk_add_tests(core/setup gpudesk_setup)
gpudesk_add_tests(core/inventory gpudesk_demo)
gpudesk_add_tests(core/booking gpudesk_tensorhive)
gpudesk_add_tests(core/tensorhive gpudesk_tensorhive gpudesk_watch)
gpudesk_add_tests(core/exchange gpudesk_exchange)
gpudesk_add_tests(core/watch gpudesk_watch)
gpudesk_add_tests(core/cluster gpudesk_cluster gpudesk_watch)
gpudesk_add_tests(core/jobs gpudesk_jobs)
gpudesk_add_tests(core/bench gpudesk_bench)
gpudesk_add_tests(core/compare gpudesk_compare)
gpudesk_add_tests(core/doctor gpudesk_doctor)
gpudesk_add_tests(ui/calendar gpudesk_calendar gpudesk_demo)
gpudesk_add_tests(ui/charts gpudesk_charts Qt6::Charts)
gpudesk_add_tests(ui/window gpudesk_desktop)
gpudesk_add_tests(app)

add_library(failing-disk MODULE faults/FailingDisk.cpp)
target_compile_features(failing-disk PRIVATE cxx_std_17)
set_target_properties(failing-disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(app-tests failing-disk)
