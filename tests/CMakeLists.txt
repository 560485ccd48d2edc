set(CMAKE_AUTOMOC ON)

add_library(test-support STATIC)
steward_sources(test-support FOLDERS support PRECOMPILE <QtTest> <nlohmann/json.hpp>)
target_include_directories(test-support PUBLIC .)
target_compile_definitions(test-support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test-support PUBLIC backend translations Qt6::Test Qt6::Network)

add_library(failing-disk MODULE e2e/preload/failing_disk.cpp)
add_library(clock-ahead MODULE e2e/preload/clock_ahead.cpp)
target_compile_options(clock-ahead PRIVATE -fno-sanitize=all)
target_link_options(clock-ahead PRIVATE -fno-sanitize=all)
set_target_properties(failing-disk clock-ahead PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# One executable holds many suites. Each NAME_test.cpp is a CTest test, run with no network but loopback.
function(steward_tests target main)
    add_executable(${target} ${main})
    steward_sources(${target} FOLDERS ${ARGN} PRECOMPILE <QtTest> <nlohmann/json.hpp>)
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE test-support)
    add_dependencies(${target} steward failing-disk clock-ahead)
    get_target_property(suites ${target} SOURCES)
    list(FILTER suites INCLUDE REGEX "_test\\.cpp$")
    foreach(suite ${suites})
        get_filename_component(name ${suite} NAME_WE)
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/isolate.sh $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${target})
    endforeach()
endfunction()

steward_tests(steward-tests main.cpp domain journal agent audit rules e2e)

steward_tests(steward-window-tests window_main.cpp models widgets)
target_link_libraries(steward-window-tests PRIVATE widgets)
target_compile_definitions(steward-window-tests PRIVATE LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(steward-window-tests steward-cockpit)
# Chromium frees with other sizes than it allocated, and keeps memory at exit.
set_tests_properties(window_test team_test PROPERTIES ENVIRONMENT ASAN_OPTIONS=new_delete_type_mismatch=0:detect_leaks=0)

add_executable(steward-bench)
steward_sources(steward-bench FOLDERS bench PRECOMPILE <QtWidgets> <nlohmann/json.hpp>)
target_link_libraries(steward-bench PRIVATE test-support widgets yaml-cpp)
add_dependencies(steward-bench steward)

# Written against Qt 6.4. Only the tsan preset links it; the others still compile it.
if(Qt6_VERSION VERSION_LESS 6.5)
    add_library(tsan-handoffs OBJECT tsan/handoffs.cpp)
    target_link_libraries(tsan-handoffs PRIVATE Qt6::Core)
endif()
if(STEWARD_TSAN)
    target_link_libraries(steward PRIVATE tsan-handoffs)
    target_link_libraries(steward-tests PRIVATE tsan-handoffs)
endif()

# Linked only by the fuzz preset, which has libFuzzer. The others still compile them.
foreach(name contract splitter streams)
    if(STEWARD_FUZZ)
        add_executable(fuzz-${name} fuzz/${name}.cpp)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT fuzz/${name}.cpp)
    endif()
    target_link_libraries(fuzz-${name} PRIVATE adapters)
endforeach()
