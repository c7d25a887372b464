find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Beside bin/, so that the tests find the dictionaries as the programs do.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

# The time of a test goes into the engine, and optimizing the test's own code would double that of the build.
add_compile_options(-O0)

add_library(perigist_test_support STATIC support/support.cpp)
target_include_directories(perigist_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(perigist_test_support perigist-reader)
target_compile_definitions(perigist_test_support PUBLIC QT_NO_KEYWORDS)
target_link_libraries(perigist_test_support PUBLIC perigist_workflows Qt6::Test rapidcheck)

add_executable(fake_reader support/fake_reader.cpp)
target_link_libraries(fake_reader PRIVATE perigist_formats)
add_dependencies(perigist_test_support fake_reader)

# Without libFuzzer it is only compiled, so that it keeps up with the code.
if(PERIGIST_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(fuzz_parsers fuzz/fuzz_parsers.cpp)
    target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_parsers OBJECT fuzz/fuzz_parsers.cpp)
endif()
target_link_libraries(fuzz_parsers PRIVATE perigist_reading perigist_workflows)

# Each test_*.cpp is a program of its own.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS test_*.cpp)
foreach(file IN LISTS test_files)
    get_filename_component(name "${file}" NAME_WE)
    add_executable(${name} "${file}")
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE perigist_test_support)
    if(file MATCHES "/desktop/[^/]*$")
        target_link_libraries(${name} PRIVATE perigist_window)
    elseif(file MATCHES "/reader/[^/]*$")
        target_compile_definitions(${name} PRIVATE PERIGIST_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/reader/files/")
        target_link_libraries(${name} PRIVATE PkgConfig::libzip)
    elseif(file MATCHES "/cli/[^/]*$")
        target_compile_definitions(${name} PRIVATE PERIGIST_PROGRAM="$<TARGET_FILE:perigist>")
        add_dependencies(${name} perigist)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;LC_ALL=C.UTF-8;TZ=UTC")
endforeach()
