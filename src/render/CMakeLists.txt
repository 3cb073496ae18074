tc_module(render WEB_ONLY DEPS core scene visibility gpu)
