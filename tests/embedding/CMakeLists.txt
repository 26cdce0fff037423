frontier_manual_test(embedding_readme README.md frontier::frontier)

# Each example is a project of its own, which CI builds outside the checkout. Here they are held to the house rules.
add_executable(example_game game/game.c)
frontier_strict(example_game)
target_link_libraries(example_game PRIVATE frontier::frontier)
frontier_output_test(embedding_game example_game ${CMAKE_CURRENT_SOURCE_DIR}/game/output.txt)
