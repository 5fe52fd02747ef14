check_PROGRAMS += tests/graph/test_board tests/graph/test_paths
