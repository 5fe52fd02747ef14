dist_man_MANS =
dist_man_MANS += man/throughline.5 man/throughline-engine.7
