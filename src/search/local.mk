libsearch_a_SOURCES =
