/* Map files: read, surveyed, written back and played on. */
#include <stdlib.h>

#include "campaign/survey.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    const struct game_setup setup = {.map_text = text};
    struct error error = {0};
    struct position *position = game_opening_position(&setup, &error);
    if (position == NULL) {
        fuzz_check_error(&error);
    } else {
        survey_position(position, NULL);
        position_destroy(position);
        fuzz_play_new(&setup);
    }
    free(text);
    return 0;
}
