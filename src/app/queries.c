#include "app/queries.h"

#include "base/text.h"
#include "game/status.h"
#include "view/hud.h"

static void status(App *app, Json *json) {
    json_text(json, "scene", app->stage->name);
    status_describe(app->game, json);
}

static void hash(App *app, Json *json) {
    json_text(json, "hash", text_format("%016llx", (unsigned long long)game_hash(app->game)));
}

static void hud(App *app, Json *json) {
    json_text(json, "scene", app->stage->name);
    json_double(json, "seconds", (double)app->game->ticks / TICKS_PER_SECOND);
    json_bool(json, "paused", app->clock.paused);
    json_int(json, "speed", app->clock.speed);
    hud_describe(&app->view, app->game, json);
    if (app->stage->describe) app->stage->describe(app, json);
}

static const struct {
    const char *type;
    void (*answer)(App *app, Json *json);
} QUERIES[] = {
    {"status", status},
    {"hash", hash},
    {"hud", hud},
};

Refusal queries_answer(App *app, Message *question, Json *json) {
    const char *type = message_text(question, "type");
    if (question->refusal) return question->refusal;
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        if (!text_equals(QUERIES[i].type, type)) continue;
        QUERIES[i].answer(app, json);
        return REFUSAL_NONE;
    }
    return text_format("There is no question called `%.60s`.", type);
}
