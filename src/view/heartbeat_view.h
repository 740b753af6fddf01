// The heartbeat's light: the line that the player leads, the currents and organisms that catch from it, and
// the pulse that leaves each founder in the finale.
#pragma once

#include "game/game.h"
#include "view/scene.h"

typedef struct View View;

// Light running both ways along one current.
typedef struct {
    u32 serial;   // the current's; 0 while it is dark
    int origin;   // the point at which it caught
    float travel; // in units from there
} Fuse;

// What has caught in the factory that the heartbeat is in. A zeroed HeartbeatView catches up by itself.
typedef struct {
    u64 universe; // its key
    Fuse fuses[FACTORY_MAX_CURRENTS];
    float organisms[FACTORY_MAX_MOULDS]; // seconds since each caught; 0 while it is dark
} HeartbeatView;

void heartbeat_view_advance(View *view, const Game *game, float seconds);

// The beat's strength now, from 0 to 1.
[[nodiscard]] float heartbeat_view_pulse(const View *view, const Game *game);

// Adds a layer of light over the one just ended, if that shows a `place` which the heartbeat has reached.
void heartbeat_view_add(View *view, const Game *game, const Place *place);
