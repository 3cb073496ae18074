# Each tools/native/<name>.cpp is a command-line program.

add_custom_target(programs)

file(GLOB program_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tools/native/*.cpp")
foreach(source IN LISTS program_sources)
  cmake_path(GET source STEM name)
  # The asset check also runs under Node, so that building the game needs no native compiler.
  if(EMSCRIPTEN AND NOT name STREQUAL "check_assets")
    continue()
  endif()

  add_executable(${name} "${source}")
  add_dependencies(programs ${name})
  target_link_libraries(${name} PRIVATE tc_portable_modules)
  if(EMSCRIPTEN)
    set_target_properties(${name} PROPERTIES SUFFIX .cjs)
    target_link_options(${name} PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
  endif()
endforeach()
