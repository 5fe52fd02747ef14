libcampaign_a_SOURCES =
