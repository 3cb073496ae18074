tc_module(gpu WEB_ONLY DEPS core)
