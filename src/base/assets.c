#include "base/assets.h"

#include <string.h>

const char *asset_text(const char *name)
{
    for (int i = 0; i < asset_count; i++) {
        if (strcmp(assets[i].name, name) == 0) {
            return assets[i].text;
        }
    }
    return NULL;
}
