libai_a_SOURCES =
