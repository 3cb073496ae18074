tc_module(app WEB_ONLY DEPS panel ship corner game render gpu platform)
