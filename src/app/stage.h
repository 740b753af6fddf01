// The scenes that `start` and the URL can name. (A Scene is one frame's drawing, hence this other word.)
#pragma once

#include "game/game.h"

typedef struct App App;

// A message for the app and not for the rules: input, settings and the like.
typedef struct {
    const char *type;
    Refusal (*apply)(App *app, Message *message);
} Control;

typedef struct {
    const char *name;
    const char *count_option; // `cells` or `count`; nullptr if it takes neither
    int least, most, usual;   // for that option
    Game *(*make)(u32 seed, int count);

    // The rest are optional.
    void (*start)(App *app, int count);
    void (*advance)(App *app, float seconds); // once a frame
    void (*compose)(App *app);                // in place of the game's own picture
    void (*describe)(App *app, Json *json);   // its `sliders` and `switches`, for the HUD
    const Control *controls;                  // tried before the usual ones; ends with a zeroed row
} Stage;

[[nodiscard]] const Stage *stage_named(const char *name); // or nullptr

// The stage that the options' `scene` names, by default the story. An unknown scene or option is refused.
[[nodiscard]] const Stage *stage_find(Message *options);

// The stage's count option, or its usual count.
[[nodiscard]] int stage_count(const Stage *stage, Message *options);

// A slider for `describe`. Moving it sends { type: 'slider', key, value }.
typedef struct {
    const char *key, *name;
    double least, most, value;
    bool logarithmic; // and of whole numbers
} Slider;

void stage_describe_slider(Json *json, Slider slider);
