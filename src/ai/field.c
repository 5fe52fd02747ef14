#include "ai/field.h"

enum { DANGER_COST = 3 }; /* in steps, for each point of damage */

void field_weigh(struct field *field, const struct grid *grid, const bool *passable,
                 const struct intel *intel)
{
    if (field->gradient == NULL) {
        field->gradient = gradient_create(*grid, passable);
    }
    for (int i = 0; i < field->costly.count; i++) {
        if (intel->danger[field->costly.items[i]] == 0) {
            gradient_set_cost(field->gradient, field->costly.items[i], 1);
        }
    }
    field->costly.count = 0;
    for (int i = 0; i < intel->threatened.count; i++) {
        const int square = intel->threatened.items[i];
        if (passable[square]) {
            gradient_set_cost(field->gradient, square, 1 + DANGER_COST * intel->danger[square]);
            square_list_add(&field->costly, square);
        }
    }
}

void field_free(struct field *field)
{
    if (field->gradient != NULL) {
        gradient_destroy(field->gradient);
    }
    square_list_free(&field->costly);
    square_list_free(&field->sources);
}
