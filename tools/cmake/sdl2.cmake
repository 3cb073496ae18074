# SDL's own CMake takes five minutes to configure under Emscripten, so this lists its sources instead.

tc_fetch_sources(sdl2 https://github.com/libsdl-org/SDL/archive/refs/tags/release-2.32.4.tar.gz)

set(sdl_folders
  . atomic audio cpuinfo events file filesystem/emscripten joystick joystick/emscripten
  libm loadso/dummy locale locale/emscripten misc misc/emscripten power power/emscripten render sensor
  stdlib thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "${sdl2_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE sdl_patterns)
file(GLOB sdl_sources ${sdl_patterns})

add_library(tc_sdl2 STATIC ${sdl_sources})
add_library(tc::sdl2 ALIAS tc_sdl2)
target_include_directories(tc_sdl2 SYSTEM PUBLIC "${sdl2_SOURCE_DIR}/include")
target_compile_options(tc_sdl2 PRIVATE -Oz -w "-include${CMAKE_CURRENT_LIST_DIR}/sdl2_config.h")
