libmatch_a_SOURCES =
