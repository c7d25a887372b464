set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE perigist_allocator perigist_window)

add_executable(sampled_digest sampled_digest.cpp)
target_link_libraries(sampled_digest PRIVATE perigist_workflows)
