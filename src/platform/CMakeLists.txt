find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_image)
frontier_layer(frontier_platform frontier_app frontier_cli)
target_link_libraries(frontier_platform PRIVATE PkgConfig::SDL)

add_executable(frontier ../main.c)
frontier_strict(frontier)
target_link_libraries(frontier PRIVATE frontier_platform)
set_target_properties(frontier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
