pkg_check_modules(gmime REQUIRED IMPORTED_TARGET gmime-3.0)
target_link_libraries(perigist_reading PRIVATE PkgConfig::gmime)
