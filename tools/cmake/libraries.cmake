# Third-party libraries, as tc::glm, tc::json, tc::sdl2 and tc::imgui. Each is fetched from its makers
# unless FETCHCONTENT_SOURCE_DIR_<NAME> points at a copy, as the npm commands make it do.

include(FetchContent)

# Gets the sources only: the missing SOURCE_SUBDIR keeps a library's own CMake files from running.
macro(tc_fetch_sources name url)
  FetchContent_Declare(${name} URL "${url}" SOURCE_SUBDIR sources-only)
  FetchContent_MakeAvailable(${name})
endmacro()

tc_fetch_sources(glm https://github.com/g-truc/glm/archive/refs/tags/1.0.3.tar.gz)
add_library(tc_glm INTERFACE)
add_library(tc::glm ALIAS tc_glm)
target_include_directories(tc_glm SYSTEM INTERFACE "${glm_SOURCE_DIR}")

tc_fetch_sources(json https://github.com/nlohmann/json/archive/refs/tags/v3.12.0.tar.gz)
add_library(tc_json INTERFACE)
add_library(tc::json ALIAS tc_json)
target_include_directories(tc_json SYSTEM INTERFACE "${json_SOURCE_DIR}/include")

if(EMSCRIPTEN)
  include("${CMAKE_CURRENT_LIST_DIR}/sdl2.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/imgui.cmake")
endif()
