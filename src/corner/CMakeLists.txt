tc_module(corner DEPS game)
