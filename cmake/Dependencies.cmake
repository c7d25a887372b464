# scripts/packages.txt names the Debian package of each of these.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(absl REQUIRED)
find_package(Boost 1.74 REQUIRED COMPONENTS regex)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n data)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(SQLite3 REQUIRED)
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION) # Debian's SQLiteCpp still uses that name.
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Concurrent Svg)
find_program(LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" NO_DEFAULT_PATH REQUIRED)

pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Analysis makes many small allocations on one thread and frees them on another, which mimalloc does much faster
# than glibc. The sanitizers bring an allocator of their own.
add_library(perigist_allocator INTERFACE)
if(NOT PERIGIST_SANITIZE)
    find_package(mimalloc REQUIRED)
    target_link_libraries(perigist_allocator INTERFACE mimalloc)
endif()

find_library(CLD2_LIBRARY cld2 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_library(SVM_LIBRARY svm REQUIRED)

# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that the header is in already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
