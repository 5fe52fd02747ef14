libstore_a_SOURCES = \
	src/store/game.h \
	src/store/header.h \
	src/store/journal.h \
	src/store/saves.h \
	src/store/scores.h \
	src/store/timeline.h
