pkg_check_modules(wv REQUIRED IMPORTED_TARGET wv-1.0 libgsf-1)
target_link_libraries(perigist_reading PRIVATE PkgConfig::wv)
