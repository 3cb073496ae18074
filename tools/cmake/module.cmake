# tc_module(<name> [WEB_ONLY] [HOT] [DEPS <module or library>...])
#
# Makes the library tc_<name> from every .cpp below the calling folder. DEPS are other modules, or
# glm, json, sdl2 and imgui. A WEB_ONLY module is left out of the native build. A HOT one ships
# compiled for speed, where the rest are compiled for size.
function(tc_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "WEB_ONLY;HOT" "" DEPS)
  if(module_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "tc_module(${name}): expected WEB_ONLY, HOT or DEPS, found ${module_UNPARSED_ARGUMENTS}")
  endif()
  if(module_WEB_ONLY AND NOT EMSCRIPTEN)
    return()
  endif()

  # With "::" in its name, a misspelt dependency stops CMake rather than the linker.
  list(TRANSFORM module_DEPS PREPEND tc::)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(module_HOT AND TC_SHIPPING)
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O2)
  endif()
  if(sources)
    add_library(tc_${name} STATIC ${sources})
    target_link_libraries(tc_${name} PUBLIC tc_options ${module_DEPS})
  else()
    add_library(tc_${name} INTERFACE)
    target_link_libraries(tc_${name} INTERFACE tc_options ${module_DEPS})
  endif()
  add_library(tc::${name} ALIAS tc_${name})

  if(NOT module_WEB_ONLY)
    target_link_libraries(tc_portable_modules INTERFACE tc_${name})
  endif()
endfunction()

# Every module that needs no browser.
add_library(tc_portable_modules INTERFACE)
target_link_libraries(tc_portable_modules INTERFACE tc_options)
