libstore_a_SOURCES = \
	src/store/game.h \
	src/store/header.h \
	src/store/journal.h \
	src/store/saves.h \
	src/store/scores.h \
	src/store/timeline.h

libstore_a_SOURCES += \
	src/store/map_file.h src/store/map_read.c src/store/map_write.c \
	src/store/map_grid.c src/store/map_grid.h \
	src/store/rules_file.c src/store/rules_file.h
