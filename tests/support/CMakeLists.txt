frontier_layer(frontier_test_support PkgConfig::CHECK m)
target_include_directories(frontier_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(frontier_test_support PUBLIC PROJECT_DIR="${PROJECT_SOURCE_DIR}")
# Check's own macros end their argument lists with a GNU extension.
target_compile_options(frontier_test_support PUBLIC $<$<C_COMPILER_ID:Clang>:-Wno-gnu-zero-variadic-macro-arguments>)
