libai_a_SOURCES = \
	src/ai/ai.h \
	src/ai/overlay.h \
	src/ai/staff.h \
	src/ai/task.h
