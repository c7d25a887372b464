# What the window and the reports both show: wording, colours and the timeline chart. No widgets.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(perigist_display STATIC ${sources})
perigist_compile_by_folder(perigist_display)
target_include_directories(perigist_display PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(perigist_display PUBLIC QT_NO_KEYWORDS)
target_link_libraries(perigist_display PUBLIC perigist_workflows Qt6::Gui PRIVATE ICU::uc)
