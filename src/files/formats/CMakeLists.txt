find_package(RapidJSON REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
make24_layer(HOT USES files/writing
             LINKS PkgConfig::libzip pugixml::pugixml ZLIB::ZLIB)
