add_library(frontier_test_support STATIC main.c)
frontier_strict(frontier_test_support)
target_link_libraries(frontier_test_support PUBLIC PkgConfig::CHECK m)
target_include_directories(frontier_test_support PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src
  ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(frontier_test_support PUBLIC _XOPEN_SOURCE=700 PROJECT_DIR="${PROJECT_SOURCE_DIR}")
# Check's own macros end their argument lists with a GNU extension.
target_compile_options(frontier_test_support PUBLIC $<$<C_COMPILER_ID:Clang>:-Wno-gnu-zero-variadic-macro-arguments>)

if(TARGET frontier_io)
  add_library(frontier_test_scratch STATIC scratch.c)
  frontier_strict(frontier_test_scratch)
  target_link_libraries(frontier_test_scratch PUBLIC frontier_test_support frontier_io)
endif()
