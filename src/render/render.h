// Draws a Scene with WebGL2. Nothing outside render/ calls GL, and nothing here is called under node.
#pragma once

#include "view/scene.h"

// Creates the context on the page's `#canvas`. Returns false if the browser has no WebGL2.
[[nodiscard]] bool render_start(void);

// The page sizes the canvas, and the scene's size must match it. Does nothing while the context is lost.
void render_draw(const Scene *scene);

// The page calls these on `webglcontextlost`, whose default it must prevent, and `webglcontextrestored`.
void render_lost(void);
void render_restored(void);
