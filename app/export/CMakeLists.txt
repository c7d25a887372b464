# Results for other programs: JSON, CSV and command lines. No Qt.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(perigist_export STATIC ${sources})
perigist_compile_by_folder(perigist_export)
target_include_directories(perigist_export PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(perigist_export PUBLIC perigist_workflows nlohmann_json::nlohmann_json)
