#include "game/progress/keys.h"

#include "base/text.h"

#include <stdio.h>

constexpr int KEY_CAPACITY = 32;

int keys_find(KeyTable table, const char *key) {
    for (int row = 0; row < table.count; row++) {
        if (text_equals(table.key_of(row), key)) return row;
    }
    return -1;
}

int keys_archive(Archive *archive, KeyTable table, bool *marked, int *order) {
    int count = 0;
    for (int row = 0; row < table.count; row++) count += marked[row];
    archive_int(archive, &count, 0, table.count);
    for (int i = 0, row = -1; i < count; i++) {
        char key[KEY_CAPACITY] = "";
        if (!archive->reading) {
            do row++;
            while (!marked[row]);
            (void)snprintf(key, sizeof key, "%s", table.key_of(row));
        }
        archive_text(archive, key, sizeof key);
        if (archive->reading) {
            row = keys_find(table, key);
            if (!archive_require(archive, row >= 0 && !marked[row])) return i;
            marked[row] = true;
        }
        if (order) order[i] = row;
    }
    return count;
}
