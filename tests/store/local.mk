check_PROGRAMS += tests/store/test_map_file tests/store/test_rules_file
