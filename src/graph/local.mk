libgraph_a_SOURCES = \
	src/graph/board.h \
	src/graph/grid.h \
	src/graph/square_list.c src/graph/square_list.h
