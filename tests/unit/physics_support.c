#include "physics_support.h"

#include "base/memory.h"

#include <string.h>

Physics water_for(int capacity) {
    Physics physics = {.water.drag = 2};
    physics_reserve(&physics, capacity);
    return physics;
}

int add_numbered(Physics *physics, Vec2 position, float radius, u32 number) {
    int body = physics_add(physics, position, radius);
    memcpy(&physics->bodies.cargo[body], &number, sizeof number);
    return body;
}

u32 number_of(const Physics *physics, int body) {
    u32 number;
    memcpy(&number, &physics->bodies.cargo[body], sizeof number);
    return number;
}

int body_numbered(const Physics *physics, u32 number) {
    int body = physics->bodies.count - 1;
    while (body >= 0 && number_of(physics, body) != number) body--;
    return body;
}

void add_block(Physics *physics, Vec2 centre, int across, int down, float pitch) {
    Random random = {(u64)physics->bodies.count};
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            Vec2 offset = {(float)(2 * column + 1 - across) / 2, (float)(2 * row + 1 - down) / 2};
            Vec2 place = random_in_disc(&random, (Disc){vec2_along(centre, offset, pitch), 0.1f * pitch});
            add_numbered(physics, place, random_between(&random, 0.8f, 1.19f), (u32)physics->bodies.count);
        }
    }
}

void run_ticks(Physics *physics, Step step, int ticks) {
    for (int tick = 0; tick < ticks; tick++) physics_step(physics, &step);
}

bool is_awake(const Physics *physics, int body) {
    int count;
    const Span *spans = physics_awake(physics, &count);
    for (int s = 0; s < count; s++) {
        if (body >= spans[s].first && body < spans[s].end) return true;
    }
    return false;
}

float deepest_overlap(const Physics *physics) {
    const Bodies *bodies = &physics->bodies;
    float deepest = 0;
    for (int a = 0; a < bodies->count; a++) {
        for (int b = 0; b < a; b++) {
            float touching = bodies->radius[a] + bodies->radius[b];
            if (!vec2_within(bodies->position[a], bodies->position[b], touching)) continue;
            deepest = max_float(deepest, touching - vec2_distance(bodies->position[a], bodies->position[b]));
        }
    }
    return deepest;
}

float deepest_in_terrain(const Physics *physics) {
    const Bodies *bodies = &physics->bodies;
    float deepest = 0;
    for (int i = 0; i < bodies->count; i++) {
        float wall = physics->water.dish_radius;
        if (wall > 0)
            deepest = max_float(deepest, vec2_length(bodies->position[i]) + bodies->radius[i] - wall);
        for (int k = 0; k < physics->obstacle_count; k++) {
            Disc rock = physics->obstacles[k];
            deepest = max_float(deepest, rock.radius + bodies->radius[i] -
                                             vec2_distance(rock.centre, bodies->position[i]));
        }
    }
    return deepest;
}

bool all_are_sound(const Physics *physics, int count) {
    const Bodies *bodies = &physics->bodies;
    bool *seen = MEMORY_NEW(bool, count);
    bool sound = bodies->count == count;
    for (int i = 0; sound && i < count; i++) {
        u32 number = number_of(physics, i);
        sound = number < (u32)count && !seen[number] && fabsf(bodies->position[i].x) <= PHYSICS_REACH &&
                fabsf(bodies->position[i].y) <= PHYSICS_REACH &&
                vec2_length(bodies->velocity[i]) <= BODY_MAX_SPEED * 1.001f;
        if (sound) seen[number] = true;
    }
    memory_free(seen);
    return sound;
}

static void archive_with_cargo(Physics *physics, Archive *archive) {
    physics_archive(physics, archive);
    archive_column(archive, physics->bodies.cargo, physics->bodies.count, sizeof(Cargo), sizeof(Cargo));
}

Archive saved(Physics *physics) {
    Archive archive = {};
    archive_with_cargo(physics, &archive);
    assert(!archive.fault);
    return archive;
}

Refusal load(Physics *physics, u8 *bytes, size_t size) {
    Archive archive = archive_reader(bytes, size);
    archive_with_cargo(physics, &archive);
    return archive.fault;
}

u64 digest_of(Physics *physics) {
    Archive archive = saved(physics);
    u64 digest = archive_checksum(archive.bytes, archive.size);
    archive_free(&archive);
    return digest;
}

Physics busy_world(u64 seed) {
    Physics physics = water_for(BUSY_CAPACITY);
    physics.water.dish_radius = seed % 2 ? 170 : 0;
    physics.water.stickiness = seed % 3 ? 0 : 0.5f;
    Random random = {seed};
    for (; physics.obstacle_count < 20; physics.obstacle_count++) {
        physics.obstacles[physics.obstacle_count] =
            (Disc){random_in_disc(&random, (Disc){{}, 140}), random_between(&random, 2, 9)};
    }
    add_block(&physics, (Vec2){}, 110, 30, 2.4f);
    for (int i = 0; i < physics.bodies.count; i++) physics.bodies.thrust[i] = random_direction(&random);
    return physics;
}

void busy_meddle(Physics *physics, u64 seed, int tick) {
    Random random = {hash_pair(seed, (u64)tick)};
    Bodies *bodies = &physics->bodies;
    bool growth_spurt = tick % 200 >= 120 && tick % 200 < 135;
    for (int i = 0; i < bodies->count && growth_spurt; i++)
        bodies->radius[i] = min_float(bodies->radius[i] + 0.01f, BODY_MAX_RADIUS);
    for (int change = random_below(&random, 8); change > 0 && bodies->count < BUSY_CAPACITY; change--) {
        int body = random_below(&random, bodies->count);
        Vec2 place = random_in_disc(&random, (Disc){{}, 150});
        switch (random_below(&random, 7)) {
        case 0: add_numbered(physics, place, random_between(&random, BODY_MIN_RADIUS, 1), (u32)tick); break;
        case 1: physics_split(physics, body, random_direction(&random), 0.8f); break;
        case 2: physics_move(physics, body, place); break;
        case 3: physics_set_ghost(physics, body, tick % 2); break;
        case 4: bodies->velocity[body] = place; break;
        default: physics_remove(physics, body); break;
        }
    }
}

void busy_step(Physics *physics, u64 seed, int tick) {
    physics_compact(physics);
    Random scene = {hash_pair(seed, (u64)tick / 70)};
    Disc view = {{random_between(&scene, -150, 150) + (float)(tick % 70) / 4, 0},
                 random_between(&scene, 5, 40)};
    Step step = {.watched = &view, .watched_count = tick / 70 % 5 != 4};
    if (tick % 50 < 5) step.hand = (Hand){view.centre, vec2_scale(random_direction(&scene), 90), 6};
    physics_step(physics, &step);
}
