# Makes the program a module that src/platform/browser/page.js loads: frontier.js and frontier.wasm.
set(library ${PROJECT_SOURCE_DIR}/src/platform/browser/library.js)
set_target_properties(frontier PROPERTIES LINK_DEPENDS ${library})
target_link_libraries(frontier PRIVATE PkgConfig::SDL)
target_link_options(frontier PRIVATE -O2 --no-entry "SHELL:--js-library ${library}"
  -sMODULARIZE -sEXPORT_NAME=createFrontier -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8,UTF8ToString)

# The page must be small, and a frame's time goes to the other layers: the library, the views, the rasteriser
# and the copy to the canvas.
foreach(layer io scenes documents dialogs export app)
  target_compile_options(frontier_${layer} PRIVATE -Os)
endforeach()
