tc_module(kit HOT DEPS core scene world)
