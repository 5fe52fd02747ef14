libtui_a_SOURCES += \
	src/tui/boards/boards.h \
	src/tui/boards/duel_face.c \
	src/tui/boards/duel_view.c src/tui/boards/duel_view.h \
	src/tui/boards/lgame_face.c \
	src/tui/boards/lgame_view.c src/tui/boards/lgame_view.h \
	src/tui/boards/play.c \
	src/tui/boards/scene.c src/tui/boards/scene.h \
	src/tui/boards/tiles.c src/tui/boards/tiles.h
