// How a scene's sliders and switches stand. A save carries them, but they are no part of the game or its
// hash.
#pragma once

#include "base/archive.h"

constexpr int KNOBS_MOST = 24;

typedef struct {
    bool restoring; // they have been read from a save
    int count;
    struct {
        char key[KEY_CAPACITY];
        double value;
    } rows[KNOBS_MOST];
} Knobs;

// A scene lists its knobs once, with this, for saving and for restoring. It notes `value` under `key`; or,
// when restoring, sets it to what was noted there, brought within the range.
#define KNOBS_KEEP(knobs, key, value, least, most) \
    ((value) = (typeof(value))knobs_keep((knobs), (key), (double)(value), (double)(least), (double)(most)))
[[nodiscard]] double knobs_keep(Knobs *knobs, const char *key, double value, double least, double most);

void knobs_archive(Knobs *knobs, Archive *archive);
