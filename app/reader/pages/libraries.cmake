pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(poppler REQUIRED IMPORTED_TARGET poppler-cpp poppler)
target_link_libraries(perigist_reading PRIVATE PkgConfig::gumbo PkgConfig::md4c PkgConfig::poppler ICU::uc)
