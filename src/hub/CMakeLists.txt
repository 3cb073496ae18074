tc_module(hub DEPS game)
