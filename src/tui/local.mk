libtui_a_SOURCES =
include src/tui/campaign/local.mk
