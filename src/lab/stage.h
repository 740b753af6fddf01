// The scenes that `start` and the URL can name. (A Scene is one frame's drawing, hence this other word.)
#pragma once

#include "game/save/knobs.h"
#include "input/play.h"

typedef struct {
    const char *name;
    const char *count_option; // `cells` or `count`; nullptr if it takes neither
    int least, most, usual;   // for that option
    Game *(*make)(u32 seed, int count);

    // The rest are optional.
    void (*start)(Play *play, int count);
    void (*advance)(Play *play, float seconds); // once a frame
    void (*compose)(Play *play);                // in place of the game's own picture
    void (*describe)(Play *play, Json *json);   // its `sliders` and `switches`, for the HUD
    void (*keep)(Play *play, Knobs *knobs);     // those of them that a save carries: see KNOBS_KEEP
    const Control *controls;                    // tried before the usual ones; ends with a zeroed row
} Stage;

// A slider for `describe`. Moving it sends { type: 'slider', key, value }.
typedef struct {
    const char *key, *name;
    double least, most, value;
    bool logarithmic; // and of whole numbers
} Slider;

void stage_describe_slider(Json *json, Slider slider);
