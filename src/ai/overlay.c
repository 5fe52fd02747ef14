#include "ai/overlay.h"

#include <string.h>

#include "ai/intel.h"
#include "base/numbers.h"

void overlay_danger(const struct position *view, int *danger)
{
    const enum side side = view->viewer == SIDE_NONE ? view->to_move : view->viewer;
    struct intel intel;
    intel_init(&intel, &view->grid);
    intel_gather(&intel, view, side);
    intel_mark_danger(&intel, view, side);
    memcpy(danger, intel.danger, grid_length(&view->grid) * sizeof *danger);
    intel_free(&intel);
}

void overlay_darkness(const struct position *view, int *darkness)
{
    for (int square = 0; square < grid_length(&view->grid); square++) {
        const int seen = position_seen_turn(view, square);
        if (position_sees(view, square)) {
            darkness[square] = 0;
        } else if (seen == NEVER_SEEN) {
            darkness[square] = DARKNESS_UNSEEN;
        } else {
            darkness[square] = clamp_int(view->turn - seen, 1, DARKNESS_UNSEEN - 1);
        }
    }
}
