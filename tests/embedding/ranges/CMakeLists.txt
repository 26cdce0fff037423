cmake_minimum_required(VERSION 3.21)
project(ranges LANGUAGES C)

# Either way gives the same target.
if(FRONTIER_GIT_URL)
  set(FRONTIER_IO ON)
  include(FetchContent)
  FetchContent_Declare(frontier GIT_REPOSITORY ${FRONTIER_GIT_URL} GIT_TAG ${FRONTIER_GIT_TAG})
  FetchContent_MakeAvailable(frontier)
else()
  find_package(frontier 0.1 REQUIRED COMPONENTS io)
endif()

add_executable(ranges ranges.c)
target_link_libraries(ranges PRIVATE frontier::io)
