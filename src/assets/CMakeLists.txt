frontier_layer(frontier_assets)

# One generated source an asset, so that editing a map does not recompile the fonts.
set(root ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*)
list(FILTER names EXCLUDE REGEX "^desktop/|^languages/|LICENSE|/\\.")
if(EMSCRIPTEN)
  # The page fetches it when it is needed.
  list(FILTER names EXCLUDE REGEX "^fonts/Mplus")
  find_program(PYFTSUBSET pyftsubset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
endif()
foreach(name ${names})
  string(MAKE_C_IDENTIFIER asset_${name} symbol)
  set(file ${root}/${name})
  if(EMSCRIPTEN AND name MATCHES "^fonts/")
    # Every character stays. What goes is what only HarfBuzz would read, and the page has none.
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${symbol})
    execute_process(COMMAND ${PYFTSUBSET} ${root}/${name} --output-file=${file} --unicodes=* --name-IDs=*
      --notdef-outline --layout-features= COMMAND_ERROR_IS_FATAL ANY)
  endif()
  add_custom_command(OUTPUT ${symbol}.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DSYMBOL=${symbol} -P ${PROJECT_SOURCE_DIR}/src/cmake/Embed.cmake
    DEPENDS ${file} ${PROJECT_SOURCE_DIR}/src/cmake/Embed.cmake VERBATIM)
  target_sources(frontier_assets PRIVATE ${symbol}.c)
  # The table holds each size, so a changed file regenerates it.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${name})
  file(SIZE ${file} size)
  string(APPEND declarations "extern const unsigned char ${symbol}[];\n")
  string(APPEND rows "    {\"${name}\", ${symbol}, ${size}},\n")
endforeach()
file(CONFIGURE OUTPUT table.c
  CONTENT "#include \"assets/assets.h\"\n${declarations}const Asset assets[] = {\n${rows}    {0},\n};\n")
target_sources(frontier_assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/table.c)
