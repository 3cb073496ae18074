tc_module(kit DEPS core scene world)
