// A pass draws one kind of thing. To add one, define a Pass in a file of its own, declare it here, and give
// it a row in render.c.
#pragma once

#include "render/gl.h"

// Any of these may be null. Both drawing hooks find the frame bound, BLEND_OVER on and the view set.
typedef struct {
    bool (*wanted)(const Scene *scene); // a frame that does not want the pass skips it, and need not start it
    const ProgramDesc *programs[2]; // that `start` asks for: those of a frame's passes compile side by side
    void (*start)(void);            // builds its GL objects: at first, and after a lost context
    void (*prepare)(const Scene *scene);       // once a frame, before any drawing: uploads, work off screen
    void (*draw_backdrop)(const Scene *scene); // once a frame, behind every layer
    void (*draw_layer)(const Scene *scene, const Layer *layer); // for each layer, outermost first
} Pass;

extern const Pass NOISE_PASS;
extern const Pass PLANKTON_PASS;
extern const Pass METABALLS_PASS;
extern const Pass WATER_PASS;
extern const Pass GROUND_PASS;
extern const Pass ROCKS_PASS;
extern const Pass RIBBONS_PASS;
extern const Pass SPRITES_PASS;
extern const Pass HAZE_PASS;
extern const Pass DOTS_PASS;
extern const Pass CELLS_PASS;
extern const Pass MARKS_PASS;
