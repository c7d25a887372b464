# Only this program links the libraries of the complex formats. Each folder adds its own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(perigist_reading STATIC ${sources})
perigist_compile_by_folder(perigist_reading)
target_include_directories(perigist_reading PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(perigist_reading PUBLIC perigist_formats)

add_executable(perigist-reader main.cpp)
set_target_properties(perigist-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
target_link_libraries(perigist-reader PRIVATE perigist_allocator perigist_reading)

include(legacy/libraries.cmake)
include(mail/libraries.cmake)
include(office/libraries.cmake)
include(pages/libraries.cmake)
