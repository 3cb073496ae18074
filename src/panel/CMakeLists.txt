tc_module(panel WEB_ONLY DEPS core input imgui)
