liblgame_a_SOURCES =
