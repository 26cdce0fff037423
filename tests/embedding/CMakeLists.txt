frontier_manual_test(embedding_readme README.md frontier::frontier)
frontier_manual_test(embedding_enemy_turn "docs/examples.md#An enemy's turn" frontier::frontier)
frontier_manual_test(embedding_roguelike_turn "docs/examples.md#A roguelike's turn" frontier::frontier)

# Each example is a project of its own, which CI builds outside the checkout. Here they are held to the house rules.
add_executable(example_game game/game.c)
frontier_strict(example_game)
target_link_libraries(example_game PRIVATE frontier::frontier)
frontier_output_test(embedding_game example_game ${CMAKE_CURRENT_SOURCE_DIR}/game/output.txt)

add_executable(example_ranges ranges/ranges.c)
frontier_strict(example_ranges)
target_link_libraries(example_ranges PRIVATE frontier::io)

frontier_suites(frontier_driver)
add_dependencies(embedding_ranges example_ranges frontier)
target_compile_definitions(embedding_ranges PRIVATE
  RANGES_PROGRAM="$<TARGET_FILE:example_ranges>" FRONTIER_PROGRAM="$<TARGET_FILE:frontier>")

add_subdirectory(released)
