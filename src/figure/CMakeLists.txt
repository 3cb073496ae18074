tc_module(figure DEPS core scene)
