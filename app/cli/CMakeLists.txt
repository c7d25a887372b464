file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(perigist ${sources})
perigist_compile_by_folder(perigist)
# CLI11 takes as long as all the rest, and so gets a core of its own.
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(perigist perigist-reader)
target_compile_definitions(perigist PRIVATE PERIGIST_VERSION="${PROJECT_VERSION}")
target_link_libraries(perigist PRIVATE perigist_allocator perigist_workflows CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json ICU::uc)
