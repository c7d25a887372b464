set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Wno-missing-field-initializers -fno-semantic-interposition -fno-math-errno -fopenmp-simd)
# Fused multiply-add rounds differently, and grades must be the same on every processor.
add_compile_options(-ffp-contract=off)
add_link_options(LINKER:--as-needed)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlapping copies in plain std::string concatenation (GCC bug 105329).
    add_compile_options(-Wno-restrict)
    # And at -O3 it can vectorize a look-up in a small array into code that gives wrong numbers.
    add_compile_options(-fvect-cost-model=very-cheap)
endif()

if(PERIGIST_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS PERIGIST_SANITIZE)
    add_link_options(-fsanitize=address,undefined)
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize=fuzzer-no-link>)
endif()
