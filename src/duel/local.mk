libduel_a_SOURCES =
