// The plankton as scenery: how many the machine can afford, and where the flock hangs behind the play.
//
// Each frame, call plankton_describe and then add that frame's lures.
#pragma once

#include "view/scene.h"

// Cosmetic state, never saved. Zeroed, it is ready.
typedef struct {
    double seconds;
    float presence;    // eases toward what the caller asks for
    Backdrop backdrop; // as it was last frame
    Vec2 shift;
    float approach; // e-folds of zoom that the flock has yet to make up
    // The count is a rung of a ladder, which is climbed while frames are on time.
    int rung;            // from the one that it starts on
    float patience;      // seconds on time before it climbs again, beyond the usual
    float on_time;       // seconds since the last late spell or change of rung
    float spell_seconds; // the frames being judged
    int spell_frames, late_frames;
} PlanktonView;

typedef struct {
    float presence; // 0 for none, which costs nothing, to 1; changes fade over a few seconds
    Colour colour, glint;
    bool still; // paused, or motion is reduced
} PlanktonMood;

// Fills in `scene->plankton`, with no lures. The scene's backdrop must be set. `frame_seconds` is the real
// time since the last frame, by which the count adapts.
void plankton_describe(PlanktonView *view, Scene *scene, PlanktonMood mood, float frame_seconds);

// Both take a disc of the open layer. Lures beyond PLANKTON_MOST_LURES are ignored, but never the hand.
void plankton_add_bloom(Scene *scene, Disc bloom);
void plankton_add_hand(Scene *scene, Disc hand);
