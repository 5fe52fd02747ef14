/* Drawing the L game: the board, and under it the row of choices, each as a little board. */
#pragma once

#include "tui/boards/scene.h"

enum { LGAME_VIEW_CHOICES_HEIGHT = LAYOUT_SIZE + 1 };

/* These three are parts of lgame_face. */
int lgame_view_width(const struct scene *scene, struct area area);
void lgame_view_draw(struct scene *scene);
const struct legend_row *lgame_view_legend(const struct scene *scene);

/* What was last drawn at that cell of the window: a square of the board, as a set, or none. */
square_set lgame_view_square_at(const struct scene *scene, int x, int y);

/* The same for the row of choices; NO_CHOICE if none. */
int lgame_view_choice_at(const struct scene *scene, int x, int y);
