add_subdirectory(../fuzz/targets fuzz_targets)
frontier_suites(frontier_io fuzz_targets formats_helpers)
