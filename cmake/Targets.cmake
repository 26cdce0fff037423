# The language level and the warnings that every target of the project is held to.
function(frontier_strict target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion -Wshadow -Wformat=2
      "$<$<COMPILE_LANGUAGE:C>:-Wpedantic;-Wstrict-prototypes;-Wmissing-prototypes;-Wwrite-strings>"
      $<$<BOOL:${FRONTIER_WERROR}>:-Werror>)
  endif()
endfunction()

# A layer is a static library of every source under the calling folder. It can call only the layers that it names,
# which keeps dependencies pointing toward the core.
function(frontier_layer target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(${target} STATIC ${sources})
  frontier_strict(${target})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PUBLIC _XOPEN_SOURCE=700)
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()
