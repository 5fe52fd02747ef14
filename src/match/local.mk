libmatch_a_SOURCES = \
	src/match/match.h \
	src/match/who.h
