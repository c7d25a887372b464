cmake_minimum_required(VERSION 3.25)
project(Perigist VERSION 0.1.0 DESCRIPTION "Document analyzer and summarizer" LANGUAGES C CXX)

option(PERIGIST_TESTS "Build the tests" ON)
option(PERIGIST_UNITY "Compile the files of a folder together" ON)
option(PERIGIST_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/DataFolder.cmake)
include(cmake/Unity.cmake)

add_subdirectory(engine)
add_subdirectory(app/reader)
add_subdirectory(app/export)
add_subdirectory(app/display)
add_subdirectory(app/cli)
add_subdirectory(app/report)
add_subdirectory(app/desktop)

if(PERIGIST_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
