libtui_a_SOURCES = \
	src/tui/area.h \
	src/tui/dialogs.c src/tui/menu.c src/tui/pager.c src/tui/widgets.h \
	src/tui/draw.c src/tui/draw.h \
	src/tui/frame.c src/tui/frame.h \
	src/tui/graph_view.c src/tui/graph_view.h \
	src/tui/input.c src/tui/input.h \
	src/tui/keyboard.c src/tui/keyboard.h \
	src/tui/keys.c src/tui/keys.h \
	src/tui/palette.c src/tui/palette.h \
	src/tui/settings.c src/tui/settings.h \
	src/tui/signals.c src/tui/signals.h \
	src/tui/terminal.c src/tui/terminal.h src/tui/terminal_internal.h \
	src/tui/tui.h

include src/tui/campaign/local.mk
include src/tui/boards/local.mk
