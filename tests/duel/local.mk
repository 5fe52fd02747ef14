check_PROGRAMS += tests/duel/test_duel tests/duel/test_duel_player
EXTRA_DIST += tests/duel/moves.h tests/duel/solved.tsv
