cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

# Either way gives the same target.
if(FRONTIER_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(frontier GIT_REPOSITORY ${FRONTIER_GIT_URL} GIT_TAG ${FRONTIER_GIT_TAG})
  FetchContent_MakeAvailable(frontier)
else()
  find_package(frontier 0.1 REQUIRED)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE frontier::frontier)
