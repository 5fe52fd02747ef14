libtui_a_SOURCES += \
	src/tui/campaign/play.h \
	src/tui/campaign/spectator.h
