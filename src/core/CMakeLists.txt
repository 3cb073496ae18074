tc_module(core DEPS glm json)
