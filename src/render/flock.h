// The plankton's motion: 3D boids whose state never leaves the GPU.
//
// No boid looks at another. Each step, a sample of them is added into a grid, the grid is blurred, each
// voxel works out the three rules once, and every boid steers by the voxels around it.
#pragma once

#include "render/gl.h"

void flock_start(void);

// Steps the flock to `plankton->seconds`, and returns the texture of its boids.
[[nodiscard]] GLuint flock_advance(const Plankton *plankton, Vec2 canvas_px);

// Builds a program that may use shaders/flock.glsl, whose uniforms flock_advance keeps up to date.
[[nodiscard]] GLuint flock_program(ProgramDesc desc);

typedef struct {
    float position[3], velocity[3];
} Boid;

// Copies out up to `most` boids as they were last drawn, and returns how many. This stalls the GPU, so it
// is for tests: no frame calls it.
[[nodiscard]] int flock_read(Boid *boids, int most);
