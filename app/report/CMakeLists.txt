# The window links the library. The command line starts the program, and so needs no Qt itself.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(perigist_report STATIC ${sources})
perigist_compile_by_folder(perigist_report)
target_include_directories(perigist_report PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(perigist_report PUBLIC perigist_display perigist_export)

add_executable(perigist-report main.cpp)
set_target_properties(perigist-report PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
target_link_libraries(perigist-report PRIVATE perigist_allocator perigist_command_line perigist_report)
add_dependencies(perigist perigist-report)
