tc_module(scene DEPS core world)
