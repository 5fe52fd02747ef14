check_PROGRAMS += tests/campaign/test_generate
