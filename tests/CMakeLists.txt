find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network Test)
include(GoogleTest)

add_custom_target(tests)
add_subdirectory(kernels)
add_dependencies(tests kernels-tests)

# gpudesk_add_benchmark(NAME FOLDER LIBRARY...) makes a program that is no test: it prints times, and judges none.
function(gpudesk_add_benchmark name folder)
    add_executable(${name})
    gpudesk_add_sources(${name} ${folder})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(tests ${name})
endfunction()

gpudesk_add_benchmark(calendar-benchmark benchmarks gpudesk_calendar gpudesk_demo)

add_compile_options(-O0) # Optimising the tests takes far longer than running them.

gpudesk_add_library(testlab LINK gpudesk_client crypt GTest::gmock Qt6::Network Qt6::Test Qt6::Widgets)
target_compile_definitions(gpudesk_testlab PRIVATE GPUDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(testlab/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # A program may have its own.

# gpudesk_add_tests(FOLDER [WITHOUT_APP] LIBRARY...) makes a test program of a folder.
function(gpudesk_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg WITHOUT_APP "" "")
    string(REPLACE / - target ${folder}-tests)
    add_executable(${target})
    gpudesk_add_sources(${target} ${folder})
    target_link_libraries(${target} PRIVATE gpudesk_testlab ${arg_UNPARSED_ARGUMENTS})
    if(NOT arg_WITHOUT_APP)
        add_dependencies(${target} gpudesk)
    endif()
    add_dependencies(tests ${target})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

gpudesk_add_tests(core/base)
gpudesk_add_tests(core/lab)
gpudesk_add_tests(core/mail gpudesk_mail)
gpudesk_add_tests(core/remote)
gpudesk_add_tests(core/files gpudesk_files)
gpudesk_add_tests(core/setup gpudesk_setup)
gpudesk_add_tests(core/inventory gpudesk_demo gpudesk_client gpudesk_server)
gpudesk_add_tests(core/booking gpudesk_tensorhive gpudesk_server gpudesk_demo)
gpudesk_add_tests(core/tensorhive gpudesk_tensorhive gpudesk_watch)
gpudesk_add_tests(core/exchange gpudesk_exchange)
gpudesk_add_tests(core/watch gpudesk_watch)
gpudesk_add_tests(core/oversight gpudesk_oversight)
gpudesk_add_tests(core/watchman gpudesk_watchman)
gpudesk_add_tests(core/cluster gpudesk_cluster gpudesk_watch)
gpudesk_add_tests(core/jobs gpudesk_jobs)
gpudesk_add_tests(core/bench gpudesk_bench)
gpudesk_add_tests(core/compare gpudesk_compare)
gpudesk_add_tests(core/doctor gpudesk_doctor)
gpudesk_add_tests(ui/calendar gpudesk_calendar gpudesk_demo)
gpudesk_add_tests(ui/charts gpudesk_charts Qt6::Charts)
gpudesk_add_tests(ui/window gpudesk_desktop)
gpudesk_add_tests(app)
gpudesk_add_tests(server gpudesk_server)
foreach(tests server-tests app-tests ui-window-tests)
    add_dependencies(${tests} gpudesk-server)
endforeach()

# gpudesk_add_fault(NAME SOURCE USER) makes a library that the target USER preloads into the programs that it starts.
function(gpudesk_add_fault name source user)
    add_library(${name} MODULE ${source})
    target_compile_features(${name} PRIVATE cxx_std_17)
    target_compile_options(${name} PRIVATE -fno-sanitize=all) # It is also loaded into the system's programs.
    target_link_options(${name} PRIVATE -fno-sanitize=all)
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    add_dependencies(${user} ${name})
endfunction()

gpudesk_add_fault(failing-disk faults/FailingDisk.cpp app-tests)
gpudesk_add_fault(accounts-in-turn faults/AccountsInTurn.cpp gpudesk_testlab)
gpudesk_add_fault(network-disk faults/NetworkDisk.cpp server-tests)

gpudesk_add_benchmark(hosts-benchmark benchmarks/hosts gpudesk_testlab gpudesk_desktop)
gpudesk_add_benchmark(server-benchmark benchmarks/server gpudesk_testlab)
add_dependencies(server-benchmark gpudesk-server)

set(parsers gpudesk_bench gpudesk_client gpudesk_exchange gpudesk_tensorhive)
gpudesk_add_tests(fuzz WITHOUT_APP ${parsers})
target_compile_definitions(fuzz-tests PRIVATE GPUDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

option(GPUDESK_FUZZ "Configure parser-fuzzer, as the preset `fuzz` does" OFF)
if(GPUDESK_FUZZ)
    add_executable(parser-fuzzer fuzz/Parsers.cpp fuzz/Seeds.cpp)
    gpudesk_add_sources(parser-fuzzer fuzz/libfuzzer)
    target_compile_definitions(parser-fuzzer PRIVATE GPUDESK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(parser-fuzzer PRIVATE ${parsers} -fsanitize=fuzzer)
endif()
