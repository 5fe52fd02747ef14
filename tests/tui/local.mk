check_PROGRAMS += tests/tui/test_board_screens
