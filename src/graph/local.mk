libgraph_a_SOURCES = \
	src/graph/board.c src/graph/board.h src/graph/board_internal.h \
	src/graph/components.c \
	src/graph/distances.c src/graph/distances.h \
	src/graph/gradient.c src/graph/gradient.h \
	src/graph/grid.h \
	src/graph/highlight.c \
	src/graph/relabel.c \
	src/graph/routes.c src/graph/routes.h \
	src/graph/square_list.c src/graph/square_list.h
