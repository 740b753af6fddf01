// Worlds and slow, plain measurements for the physics tests. Each body's cargo holds a number of its own.
#pragma once

#include "base/random.h"
#include "physics/physics.h"

[[nodiscard]] Physics water_for(int capacity); // empty and open, with the game's drag
int add_numbered(Physics *physics, Vec2 position, float radius, u32 number);
[[nodiscard]] u32 number_of(const Physics *physics, int body);
[[nodiscard]] int body_numbered(const Physics *physics, u32 number);

// Adds `across` by `down` bodies of radius 0.8 to 1.2 around `centre`, roughly `pitch` apart.
void add_block(Physics *physics, Vec2 centre, int across, int down, float pitch);

void run_ticks(Physics *physics, Step step, int ticks);
[[nodiscard]] bool is_awake(const Physics *physics, int body);

[[nodiscard]] float deepest_overlap(const Physics *physics); // of any two bodies
[[nodiscard]] float deepest_in_terrain(const Physics *physics);

// Whether the bodies are numbered 0 to count - 1, and all finite and within the limits.
[[nodiscard]] bool all_are_sound(const Physics *physics, int count);

[[nodiscard]] Archive saved(Physics *physics); // with the cargo
[[nodiscard]] Refusal load(Physics *physics, u8 *bytes, size_t size);
[[nodiscard]] u64 digest_of(Physics *physics);

// A world in which everything happens: rocks, a wall, births, removals, ghosts, fast bodies, fast growth, a
// hand and a view that wanders and jumps. What happens in a tick depends on the seed and that tick alone.
constexpr int BUSY_CAPACITY = 6000;
[[nodiscard]] Physics busy_world(u64 seed);
void busy_meddle(Physics *physics, u64 seed, int tick); // leaves removals for physics_compact
void busy_step(Physics *physics, u64 seed, int tick);
