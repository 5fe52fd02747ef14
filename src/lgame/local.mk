liblgame_a_SOURCES = \
	src/lgame/layout.c src/lgame/layout.h \
	src/lgame/lgame.c src/lgame/lgame.h \
	src/lgame/lookahead.c src/lgame/lookahead.h \
	src/lgame/order.c src/lgame/order.h \
	src/lgame/player.c src/lgame/player.h \
	src/lgame/solution.c src/lgame/solution.h
