find_package(pugixml REQUIRED)
target_link_libraries(perigist-reader PRIVATE PkgConfig::libzip pugixml::pugixml fmt::fmt)
