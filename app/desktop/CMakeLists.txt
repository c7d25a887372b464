# All but main() is a library, so that the tests drive the real window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(perigist_window STATIC ${sources})
perigist_compile_by_folder(perigist_window)
set_target_properties(perigist_window PROPERTIES AUTOMOC ON)
target_include_directories(perigist_window PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(perigist_window PUBLIC QT_NO_KEYWORDS PERIGIST_VERSION="${PROJECT_VERSION}")
target_link_libraries(perigist_window PUBLIC perigist_report Qt6::Widgets PRIVATE Qt6::Concurrent)

add_executable(perigist-desktop main.cpp)
add_dependencies(perigist-desktop perigist-reader)
target_link_libraries(perigist-desktop PRIVATE perigist_allocator perigist_window)
