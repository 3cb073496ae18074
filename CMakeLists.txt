cmake_minimum_required(VERSION 3.25)
project(trouble_call LANGUAGES C CXX)

include(tools/cmake/flags.cmake)
include(tools/cmake/libraries.cmake)
include(tools/cmake/module.cmake)

file(GLOB module_lists CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(module_list IN LISTS module_lists)
  cmake_path(GET module_list PARENT_PATH module_dir)
  add_subdirectory("${module_dir}")
endforeach()

include(tools/cmake/programs.cmake)
if(EMSCRIPTEN)
  include(tools/cmake/engine.cmake)
else()
  include(tools/cmake/unit_tests.cmake)
endif()
