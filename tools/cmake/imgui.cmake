# Dear ImGui's core and its OpenGL ES 3 back end.

tc_fetch_sources(imgui https://github.com/ocornut/imgui/archive/refs/tags/v1.90.1.tar.gz)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND "${imgui_SOURCE_DIR}/")

add_library(tc_imgui STATIC ${imgui_sources})
add_library(tc::imgui ALIAS tc_imgui)
target_include_directories(tc_imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/backends")
target_compile_definitions(tc_imgui PUBLIC
  IMGUI_IMPL_OPENGL_ES3
  IMGUI_DISABLE_DEBUG_TOOLS
  IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_FILE_FUNCTIONS)
target_compile_options(tc_imgui PRIVATE -Oz -w $<$<BOOL:${TC_SHIPPING}>:-DNDEBUG>)
