tc_module(visibility DEPS core scene world)
