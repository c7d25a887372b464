file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(perigist ${sources})
target_compile_definitions(perigist PRIVATE PERIGIST_VERSION="${PROJECT_VERSION}")
target_link_libraries(perigist PRIVATE perigist_allocator perigist_workflows CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json ICU::uc)
