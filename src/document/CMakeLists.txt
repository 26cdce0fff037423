include(../cmake/Readers.cmake)
if(FRONTIER_READERS_MISSING)
  message(FATAL_ERROR "frontier::io needs the development packages of: ${FRONTIER_READERS_MISSING}. "
    "`./dev need app` installs them, and -DFRONTIER_APP=OFF -DFRONTIER_IO=OFF builds the library without them.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ../formats/*.c)
frontier_library(frontier_io NAME io FILE frontier-io SOURCES ${sources} DEFINITIONS _XOPEN_SOURCE=700
  USES frontier_core LINKS PkgConfig::FRONTIER_READERS m)
