tc_module(world DEPS core)
