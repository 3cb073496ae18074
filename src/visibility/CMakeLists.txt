tc_module(visibility HOT DEPS core scene world)
