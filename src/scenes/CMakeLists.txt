find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
frontier_layer(frontier_scenes frontier_views frontier_assets PkgConfig::JANSSON)
