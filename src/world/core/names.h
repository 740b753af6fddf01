// Everything has a seeded, pronounceable name. The player may give a cell or a microbe another.
#pragma once

#include "base/archive.h"
#include "base/arena.h"

constexpr int NAME_MAX_CHARACTERS = 64; // code points
constexpr int NAME_CAPACITY = 4 * NAME_MAX_CHARACTERS + 1;
constexpr int NAMES_MAX_GIVEN = 1000; // in one universe

typedef struct {
    u64 id;
    char text[NAME_CAPACITY];
} GivenName;

// The names that the player gave in one universe, in order of id. A zeroed Names is empty.
typedef struct {
    GivenName *given;
    int count;
} Names;

// The seeded name for a key.
[[nodiscard]] const char *names_seeded(Arena *scratch, u64 key);

// A universe's seeded name.
[[nodiscard]] const char *names_of_universe(Arena *scratch, u64 key);

// The name that the player gave, or nullptr.
[[nodiscard]] const char *names_given(const Names *names, u64 id);

// Keeps `text` exactly as it is. An empty text restores the seeded name. Check first.
[[nodiscard]] Refusal names_check(Arena *scratch, const Names *names, u64 id, const char *text);
void names_give(Names *names, u64 id, const char *text);

void names_clear(Names *names);
void names_archive(Names *names, Archive *archive);
