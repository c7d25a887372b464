# All but main() is a library, as the report program reads the same command line.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
add_library(perigist_command_line STATIC ${sources})
perigist_compile_by_folder(perigist_command_line)
target_include_directories(perigist_command_line PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(perigist_command_line PRIVATE PERIGIST_VERSION="${PROJECT_VERSION}")
target_link_libraries(perigist_command_line PUBLIC perigist_export PRIVATE CLI11::CLI11 ICU::uc)

add_executable(perigist main.cpp)
add_dependencies(perigist perigist-reader)
target_link_libraries(perigist PRIVATE perigist_allocator perigist_command_line)

# The command line starts this program, and so needs no Qt itself.
add_executable(perigist-report report_main.cpp)
set_target_properties(perigist-report PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
target_link_libraries(perigist-report PRIVATE perigist_allocator perigist_command_line perigist_report)
add_dependencies(perigist perigist-report)
