// A pass draws one kind of thing. To add one, define NAME_PASS in a file of its own, and give it a row in
// EACH_PASS.
#pragma once

#include "render/gl.h"

// Any of these may be null. Both drawing hooks find the frame bound, BLEND_OVER on and the view set.
typedef struct {
    bool (*wanted)(const Scene *scene); // a frame that does not want the pass skips it, and need not start it
    const ProgramDesc *programs[4]; // that `start` asks for: those of a frame's passes compile side by side
    void (*start)(void);            // builds its GL objects: at first, and after a lost context
    void (*prepare)(const Scene *scene);       // once a frame, before any drawing: uploads, work off screen
    void (*draw_backdrop)(const Scene *scene); // once a frame, behind every layer
    void (*draw_layer)(const Scene *scene, const Layer *layer); // for each layer, outermost first
} Pass;

// From back to front.
#define EACH_PASS(X)                                                           \
    X(NOISE)     /* draws nothing, but the others read it */                   \
    X(WATER)     /* behind everything, and again within each layer's window */ \
    X(PLANKTON)  /* the flock behind the colony */                             \
    X(GROUND)    /* springs, zones and walls */                                \
    X(ROCKS)     /* merged into masses */                                      \
    X(RIBBONS)   /* currents and vessels */                                    \
    X(METABALLS) /* skins and blobs */                                         \
    X(SPRITES)   /* wild microbes */                                           \
    X(HAZE)      /* cells smaller than a pixel */                              \
    X(DOTS)      /* cells of a few pixels */                                   \
    X(CELLS)     /* cells in full */                                           \
    X(ORGANISMS) /* skins, and the organs in and on them */                    \
    X(MARKS)     /* rings, ripples and sparkles */

#define AS_DECLARATION(NAME) extern const Pass NAME##_PASS;
EACH_PASS(AS_DECLARATION)
#undef AS_DECLARATION
