check_PROGRAMS += tests/lgame/test_lgame tests/lgame/test_lgame_player
