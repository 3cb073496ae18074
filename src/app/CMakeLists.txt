tc_module(app WEB_ONLY DEPS panel ship corner hub game render gpu platform)
