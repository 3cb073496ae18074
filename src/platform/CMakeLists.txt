tc_module(platform WEB_ONLY DEPS core input sdl2)
