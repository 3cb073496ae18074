tc_module(game DEPS core input scene world kit figure visibility)
