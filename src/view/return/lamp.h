// The heartbeat's light in one factory and one frame: the threads along its currents, the line that the
// player led, the spark at its head, and the wave that leaves a founder.
#pragma once

#include "game/acts/return/heartbeat.h"
#include "view/return/fuses.h"
#include "view/scene.h"

typedef struct {
    Scene *scene; // with a layer open
    const Universe *universe;
    const Leg *leg;
    const Fuses *fuses; // nullptr where the heartbeat has gone by, and all of it glows
    int scale;
    Disc aim;           // where it should be led; a radius of 0 for nowhere
    bool seeks_founder; // and whether that is the founder
    Vec2 head;          // where the heartbeat is drawn
    Disc wave;          // a front that is spreading from the founder; a radius of 0 for none
    float grain;        // in units: about a thousandth of the screen's shorter side
    float beat;         // the share of a beat that has passed
    float pulse;        // the beat's strength, from 0 to 1
    float opacity;
} Lamp;

void lamp_add_threads(const Lamp *lamp); // the currents, the organisms and the line

// The spark, and what lies before it: its aim, and whatever its Way asks of the hand.
void lamp_add_spark(const Lamp *lamp, const Heartbeat *heartbeat);

void lamp_add_founder(const Lamp *lamp); // at the centre of `wave`, with the heartbeat in it
void lamp_add_wave(const Lamp *lamp, float opacity);
