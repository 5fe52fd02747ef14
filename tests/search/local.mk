check_PROGRAMS += tests/search/test_search
