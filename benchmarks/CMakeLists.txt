add_executable(window_benchmark window_benchmark.cpp)
set_target_properties(window_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
target_link_libraries(window_benchmark PRIVATE perigist_allocator perigist_window fmt::fmt)
