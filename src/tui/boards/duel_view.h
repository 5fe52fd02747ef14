/* Drawing a duel, as a board or as its graph. */
#pragma once

#include "tui/boards/scene.h"

/* These three are parts of duel_face. */
int duel_view_width(const struct scene *scene, struct area area);
void duel_view_draw(struct scene *scene);
const struct legend_row *duel_view_legend(const struct scene *scene);

/* The square last drawn at that cell of the window, or NO_SQUARE. */
int duel_view_square_at(const struct scene *scene, int x, int y);
