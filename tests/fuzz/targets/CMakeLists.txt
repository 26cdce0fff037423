frontier_layer(fuzz_targets frontier_io)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)

# For a program that runs the readers' targets: every file that they ask for comes from the input, never the disk.
add_library(fuzz_without_files INTERFACE)
target_link_options(fuzz_without_files INTERFACE LINKER:--wrap=fr_read_file)
