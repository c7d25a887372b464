# Only this program links the libraries of the complex formats. Each folder adds its own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(perigist-reader ${sources})
perigist_compile_by_folder(perigist-reader)
set_target_properties(perigist-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
target_include_directories(perigist-reader PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(perigist-reader PRIVATE perigist_allocator perigist_formats)

include(legacy/libraries.cmake)
include(mail/libraries.cmake)
include(office/libraries.cmake)
include(pages/libraries.cmake)
