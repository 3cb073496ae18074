tc_module(ship DEPS game)
