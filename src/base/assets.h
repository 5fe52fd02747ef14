/* The files of data/, compiled into the program. */
#pragma once

struct asset {
    const char *name; /* the path under data/ */
    const char *text;
};

extern const struct asset assets[];
extern const int asset_count;

/* NULL if there is no such file. */
const char *asset_text(const char *name);
