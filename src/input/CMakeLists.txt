tc_module(input DEPS core)
