#include "view/habitats/body/preview.h"

#include "base/memory.h"
#include "game/acts/body/choice.h"
#include "view/habitats/body/coats.h"
#include "world/habitats/body/plots.h"

constexpr int USUAL_WIDTH = ANIMAL_COLUMNS / 2, LEAST_WIDTH = 96;

static void describe_dyes(Arena scratch, const Canvas *canvas, Json *json) {
    static const char DIGITS[] = "0123456789abcdef";
    int count = canvas->width * canvas->height;
    char *text = ARENA_NEW(&scratch, char, 2 * count + 1);
    for (int i = 0; i < count; i++) {
        text[2 * i] = DIGITS[canvas->spots[i].dye >> 4];
        text[2 * i + 1] = DIGITS[canvas->spots[i].dye & 15];
    }
    json_text(json, "dyes", text);
}

static void describe_colours(u32 coat, Json *json) {
    json_open_array(json, "colours");
    for (int dye = 0; dye < PIGMENT_COUNT * DYE_SHADES; dye++) {
        f32x4 colour = coats_colour(coat, dye_pigment((u8)dye), (float)(dye % DYE_SHADES) / (DYE_SHADES - 1));
        json_int(json, nullptr, (int)colour[0] << 16 | (int)colour[1] << 8 | (int)colour[2]);
    }
    json_close_array(json);
}

// Without a `design`, the one that the Body has.
static Plan *take_plan(const Game *game, Message *question) {
    if (message_has(question, "design")) return plan_share(choice_take_plan(game, question));
    const Animal *animal = choice_animal(game);
    return animal && !animal_is_axolotl(animal) ? plan_new(animal->name, &animal->drawing) : nullptr;
}

Refusal preview_describe(const Game *game, Message *question, Json *json) {
    int width = message_has(question, "width") ? message_int(question, "width", LEAST_WIDTH, ANIMAL_COLUMNS)
                                               : USUAL_WIDTH;
    Plan *plan = take_plan(game, question);
    if (!question->refusal) {
        Canvas canvas = canvas_of(2 * ANIMAL_HALF_SIZE.x / (float)width);
        canvas.spots = MEMORY_NEW(Spot, canvas.width * canvas.height);
        animal_paint(&canvas, plan);
        json_text(json, "name", plan ? plan->name : ANIMAL_AXOLOTL);
        json_int(json, "cells", (i64)(canvas_area(&canvas) * PLOT_FULL / square(PLOT_SIZE)));
        json_int(json, "width", canvas.width);
        json_int(json, "height", canvas.height);
        describe_dyes(*game->scratch, &canvas, json);
        describe_colours(animal_coat(plan), json);
        memory_free(canvas.spots);
    }
    plan_release(plan);
    return question->refusal;
}
