#include "base/records.h"

#include "base/simd.h"

#include <string.h>

// Swaps the rows and columns of 16 by 16 bytes: four perfect shuffles do that.
[[gnu::always_inline]] static inline void transpose_bytes(v128_t rows[16]) {
#pragma unroll
    for (int round = 0; round < 4; round++) {
        v128_t next[16];
#pragma unroll
        for (size_t i = 0; i < 8; i++) {
            v128_t a = rows[i], b = rows[i + 8];
            next[2 * i] = wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            next[2 * i + 1] =
                wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
        memcpy(rows, next, sizeof next);
    }
}

// One pass over the records, where a pass for each column would hold up the frame.
static void spread_bytes(u8 *columns, const u8 *records, size_t count, const size_t *offsets) {
    constexpr size_t SIDE = RECORD_BYTES;
    u8 *column_of[SIDE] = {};
    for (size_t column = 0; column < SIDE; column++) column_of[offsets[column]] = columns + column * count;
    size_t at = 0;
    for (; at + SIDE <= count; at += SIDE) {
        v128_t rows[SIDE];
        memcpy(rows, records + at * SIDE, sizeof rows);
        transpose_bytes(rows);
#pragma unroll
        for (size_t byte = 0; byte < SIDE; byte++) wasm_v128_store(column_of[byte] + at, rows[byte]);
    }
    for (; at < count; at++) {
        for (size_t byte = 0; byte < SIDE; byte++) column_of[byte][at] = records[at * SIDE + byte];
    }
}

// The other way. A byte that has no column becomes zero.
static void gather_bytes(u8 *records, const u8 *columns, size_t count, const size_t *offsets,
                         size_t column_count) {
    constexpr size_t SIDE = RECORD_BYTES;
    size_t at = 0;
    for (; at + SIDE <= count; at += SIDE) {
        v128_t rows[SIDE] = {};
        for (size_t column = 0; column < column_count; column++)
            rows[offsets[column]] = wasm_v128_load(columns + column * count + at);
        transpose_bytes(rows);
        memcpy(records + at * SIDE, rows, sizeof rows);
    }
    memset(records + at * SIDE, 0, (count - at) * SIDE);
    for (; at < count; at++) {
        for (size_t column = 0; column < column_count; column++)
            records[at * SIDE + offsets[column]] = columns[column * count + at];
    }
}

// Which fields follow, and how wide. Lists the byte of a record that each column holds, and returns how many.
static int archive_legend(Archive *archive, const RecordField *fields, KeyTable keys, size_t *offsets) {
    bool present[RECORD_BYTES] = {};
    int order[RECORD_BYTES];
    for (int row = 0; row < keys.count; row++) present[row] = !archive->reading;
    int columns = 0;
    for (int i = 0, count = archive_marks(archive, keys, present, order); i < count; i++) {
        RecordField field = fields[order[i]];
        int width = archive_count(archive, (int)field.width);
        for (int byte = 0; byte < width; byte++) offsets[columns++] = field.offset + (size_t)byte;
    }
    return columns;
}

void records_archive(Archive *archive, void *records, int count, const RecordField *fields, KeyTable keys) {
    size_t offsets[RECORD_BYTES] = {};
    int columns = archive_legend(archive, fields, keys, offsets);
    if (count == 0) return;
    assert((archive->reading || archive->fault || columns == RECORD_BYTES) &&
           "a field of the record is not listed");
    u8 *place = archive_advance_columns(archive, columns, count, 1);
    if (!archive->reading) {
        if (place && columns == RECORD_BYTES) spread_bytes(place, records, (size_t)count, offsets);
    } else {
        gather_bytes(records, place, (size_t)count, offsets, place ? (size_t)columns : 0);
    }
}
