libduel_a_SOURCES = \
	src/duel/duel.c src/duel/duel.h \
	src/duel/estimate.c src/duel/estimate.h \
	src/duel/player.c src/duel/player.h \
	src/duel/scratch.c src/duel/scratch.h \
	src/duel/write.c
