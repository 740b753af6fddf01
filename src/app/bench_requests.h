// What the page's editor sends and asks. None of it changes the game, except a trial in the `tank` scene.
#pragma once

#include "app/app.h"

typedef struct {
    const char *type;
    bool needs_bench;                                           // to be open
    Refusal (*serve)(App *app, Message *request, Json *answer); // a control has no answer
} BenchRequest;

// Each returns nullptr if there is none of that type.
[[nodiscard]] const BenchRequest *bench_find_control(const char *type);
[[nodiscard]] const BenchRequest *bench_find_question(const char *type);

[[nodiscard]] Refusal bench_serve(const BenchRequest *kind, App *app, Message *request, Json *answer);
