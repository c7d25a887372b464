find_package(pugixml REQUIRED)
target_link_libraries(perigist_reading PRIVATE PkgConfig::libzip pugixml::pugixml)
