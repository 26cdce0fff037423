file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
frontier_library(frontier_core NAME frontier FILE frontier SOURCES ${sources})
