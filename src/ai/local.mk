libai_a_SOURCES = \
	src/ai/ai.h \
	src/ai/overlay.h \
	src/ai/staff.h \
	src/ai/task.h

libai_a_SOURCES += \
	src/ai/skirmish.c src/ai/skirmish.h \
	src/ai/skirmish_field.c src/ai/skirmish_field.h \
	src/ai/skirmish_melee.c src/ai/skirmish_melee.h
