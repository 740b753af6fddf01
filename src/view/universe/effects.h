// Short-lived answers to what happens in the open universe: ripples, and a few words where they apply.
#pragma once

#include "game/game.h"
#include "view/scene.h"

typedef enum : u8 { TONE_RATE, TONE_STALL, TONE_NEED, TONE_NAME, TONE_REFUSAL, TONE_GAIN, TONE_GIVEN } Tone;

typedef struct {
    Vec2 position;
    EventKind cause;
    float age; // seconds
} Ripple;

typedef struct {
    Ripple ripples[96];
    int ripple_count;
    int shown[EVENT_COUNT]; // how many of the game's events have had their ripples
    u64 universe;           // the key of the one that they are in
    // The latest remark.
    char remark[128];
    Vec2 remark_position;
    Tone remark_tone;
    float remark_seconds; // left
} Effects;

// Once a frame, before the game's events are cleared.
void effects_advance(Effects *effects, const Game *game, float seconds);

// Call when they have been.
void effects_start_afresh(Effects *effects);

// Shows `text` at `position` for a moment. Returns false if it is there already.
bool effects_say(Effects *effects, Vec2 position, const char *text, Tone tone);

void effects_compose(const Effects *effects, const Game *game, Scene *scene);
