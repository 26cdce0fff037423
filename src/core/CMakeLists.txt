file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(frontier_core STATIC ${sources})
add_library(frontier::frontier ALIAS frontier_core)
frontier_strict(frontier_core)
set_target_properties(frontier_core PROPERTIES OUTPUT_NAME frontier)
target_include_directories(frontier_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
