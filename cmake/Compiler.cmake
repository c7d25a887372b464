if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Perigist needs GCC 16 or later, not ${CMAKE_CXX_COMPILER_VERSION}. CXX names another compiler.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanning rules out unity builds.
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Wno-missing-field-initializers -fno-semantic-interposition -fno-math-errno -fopenmp-simd)
add_compile_options(-Wno-cpp) # Debian's Abseil includes <ciso646>, which warns.
# Fused multiply-add rounds differently, and grades must be the same on every processor.
add_compile_options(-ffp-contract=off)
add_link_options(LINKER:--as-needed)

if(PERIGIST_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS PERIGIST_SANITIZE)
    add_link_options(-fsanitize=address,undefined)
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize=fuzzer-no-link>)
endif()
