check_PROGRAMS += tests/ai/test_skirmish
