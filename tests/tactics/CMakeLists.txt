frontier_suites(frontier_core)

# The manual's example must compile, and print what the manual says it does.
set(manual ${PROJECT_SOURCE_DIR}/docs/tactics.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} page)
string(REGEX MATCH "```c\n([^`]*)```\n\n```text\n([^`]*)```" example "${page}")
file(CONFIGURE OUTPUT turn.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
string(REGEX REPLACE "[().]" "[\\0]" output "${CMAKE_MATCH_2}")
add_executable(tactics_manual ${CMAKE_CURRENT_BINARY_DIR}/turn.c)
frontier_strict(tactics_manual)
target_link_libraries(tactics_manual PRIVATE frontier_core)
add_test(NAME tactics_manual COMMAND tactics_manual)
set_tests_properties(tactics_manual PROPERTIES PASS_REGULAR_EXPRESSION "^${output}$" LABELS tactics)
