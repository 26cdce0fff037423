find_package(Threads REQUIRED)
frontier_suites(frontier_core Threads::Threads)
frontier_manual_test(core_manual docs/library.md frontier_core)
