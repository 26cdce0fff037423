find_package(Threads REQUIRED)
frontier_suites(frontier_core Threads::Threads)
