check_PROGRAMS += \
	tests/ai/test_battle \
	tests/ai/test_cutting \
	tests/ai/test_exploring \
	tests/ai/test_finds \
	tests/ai/test_games \
	tests/ai/test_geography \
	tests/ai/test_hidden_leaks \
	tests/ai/test_new_kinds \
	tests/ai/test_objective_play \
	tests/ai/test_schedules \
	tests/ai/test_sparring \
	tests/ai/test_staff \
	tests/ai/test_strategy \
	tests/ai/test_style \
	tests/ai/test_tasks
EXTRA_DIST += tests/ai/blue_seat.h tests/ai/seats.h
