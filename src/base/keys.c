#include "base/keys.h"

#include "base/text.h"

int keys_find(KeyTable table, const char *key) {
    for (int row = 0; row < table.count; row++) {
        if (text_equals(table.key_of(row), key)) return row;
    }
    return -1;
}
