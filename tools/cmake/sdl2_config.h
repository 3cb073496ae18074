// SDL's Emscripten configuration, less the parts that would only add to the download.
#pragma once

#define _GNU_SOURCE
#include <SDL_config_emscripten.h>

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_SENSOR_DUMMY
// The context is made through Emscripten. With these, SDL would link every GL function there is.
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_AUDIO_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_LOADSO_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
