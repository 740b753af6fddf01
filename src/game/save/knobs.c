#include "game/save/knobs.h"

#include "base/text.h"

constexpr double FARTHEST = 1e15;

double knobs_keep(Knobs *knobs, const char *key, double value, double least, double most) {
    if (!knobs->restoring) {
        assert(knobs->count < KNOBS_MOST);
        text_copy(knobs->rows[knobs->count].key, KEY_CAPACITY, key);
        return knobs->rows[knobs->count++].value = value;
    }
    for (int i = 0; i < knobs->count; i++) {
        if (text_equals(knobs->rows[i].key, key)) return fmin(fmax(knobs->rows[i].value, least), most);
    }
    return value;
}

void knobs_archive(Knobs *knobs, Archive *archive) {
    knobs->restoring = archive->reading;
    archive_int(archive, &knobs->count, 0, KNOBS_MOST);
    for (int i = 0; i < knobs->count; i++) {
        archive_text(archive, knobs->rows[i].key, KEY_CAPACITY);
        archive_double(archive, &knobs->rows[i].value, -FARTHEST, FARTHEST);
    }
}
