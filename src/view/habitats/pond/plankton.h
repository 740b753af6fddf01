// The plankton as scenery: how many the machine can afford, and where the flock hangs behind the play.
#pragma once

#include "view/scene.h"

// Cosmetic state, never saved. Zeroed, it is ready.
typedef struct {
    double seconds;
    float presence;    // 0 to 1
    Backdrop backdrop; // as it was last frame
    Vec2 shift;
    float approach; // e-folds of zoom that the flock has yet to make up
    // The count is a rung of a ladder, which is climbed while frames are on time.
    int rung;            // from the one that it starts on
    bool climbing;       // whether it has risen since it last fell
    float patience;      // extra seconds on time before the first climb after a fall
    float on_time;       // seconds since the last late spell or change of rung
    float spell_seconds; // the frames being judged
    int spell_frames, late_frames;
} PlanktonView;

// Once a frame. `wanted` fades them in or out, and while they are gone they cost nothing. `still` stops
// them swimming. `frame_seconds` is real time, by which the count adapts.
void plankton_advance(PlanktonView *view, Backdrop backdrop, bool wanted, bool still, float frame_seconds);

// Fills in `scene->plankton`, with no lures yet.
void plankton_describe(const PlanktonView *view, Scene *scene, Colour colour, Colour glint);

// Both take a disc of the open layer. Lures beyond PLANKTON_MOST_LURES are ignored, but never the hand.
void plankton_add_bloom(Scene *scene, Disc bloom);
void plankton_add_hand(Scene *scene, Disc hand);
