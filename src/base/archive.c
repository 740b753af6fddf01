#include "base/archive.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/text.h"

#include <string.h>

const char ARCHIVE_TOO_LARGE[] = "It holds more than there is memory for.";

Archive archive_reader(u8 *bytes, size_t size) {
    return (Archive){.reading = true, .bytes = bytes, .size = size};
}

void archive_free(Archive *archive) {
    if (!archive->reading) memory_free(archive->bytes);
    *archive = (Archive){};
}

bool archive_require(Archive *archive, bool holds) {
    if (!holds && !archive->fault) archive->fault = "It holds a value that no game could have reached.";
    return !archive->fault;
}

bool archive_expect(Archive *archive, size_t bytes) {
    if (!archive->reading || archive->fault) return !archive->fault;
    if (bytes > archive->size - archive->at) {
        archive->fault = "It ends before all of its contents.";
    } else if (archive->limit && memory_in_use() + bytes > archive->limit) {
        archive->fault = ARCHIVE_TOO_LARGE;
    }
    return !archive->fault;
}

// The next `size` bytes to write or read. Null for a reader that has faulted, or a writer that is full.
static u8 *advance(Archive *archive, size_t size) {
    if (archive->reading) {
        if (!archive_expect(archive, size)) return nullptr;
        archive->at += size;
        return archive->bytes + archive->at - size;
    }
    if (archive->limit && archive->size + size > archive->limit) {
        archive->fault = ARCHIVE_TOO_LARGE;
        return nullptr;
    }
    if (!archive->bytes || archive->size + size > archive->capacity) {
        archive->capacity = (archive->size + size) * 3 / 2 + 4096;
        MEMORY_RESIZE(archive->bytes, archive->capacity);
    }
    archive->size += size;
    return archive->bytes + archive->size - size;
}

// WebAssembly is little-endian everywhere, so a value's bytes are its format.
static void transfer(Archive *archive, void *value, size_t size) {
    u8 *place = advance(archive, size);
    if (!place) {
        if (archive->reading) memset(value, 0, size);
    } else if (archive->reading) {
        memcpy(value, place, size);
    } else {
        memcpy(place, value, size);
    }
}

typedef struct {
    const char *type;
    size_t width;
    int count;
    double low, high;
} MapEntry;

static void add_to_map(const Archive *archive, MapEntry entry) {
    json_open_object(archive->map, nullptr);
    json_text(archive->map, "type", entry.type);
    json_int(archive->map, "at", (i64)archive->size);
    json_int(archive->map, "width", (i64)entry.width);
    json_int(archive->map, "count", entry.count);
    json_double(archive->map, "low", entry.low);
    json_double(archive->map, "high", entry.high);
    json_close_object(archive->map);
}

static void transfer_number(Archive *archive, void *value, MapEntry entry) {
    if (archive->map) add_to_map(archive, entry);
    transfer(archive, value, entry.width);
}

// Whether a value that was just read has to be replaced by a safe one.
static bool needs_mending(Archive *archive, bool in_range) {
    return !archive_require(archive, in_range) && archive->reading;
}

void archive_u8(Archive *archive, u8 *value, int limit) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, 0, limit - 1});
    if (needs_mending(archive, *value < limit)) *value = 0;
}

void archive_bool(Archive *archive, bool *value) {
    u8 byte = !archive->reading && *value;
    archive_u8(archive, &byte, 2);
    *value = byte;
}

void archive_u32(Archive *archive, u32 *value) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, 0, UINT32_MAX});
}

void archive_u64(Archive *archive, u64 *value) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, 0, 0x1p64});
}

void archive_int(Archive *archive, int *value, int low, int high) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, low, high});
    if (needs_mending(archive, *value >= low && *value <= high)) *value = clamp_int(0, low, high);
}

void archive_float(Archive *archive, float *value, float low, float high) {
    transfer_number(archive, value, (MapEntry){"real", sizeof *value, 1, (double)low, (double)high});
    if (needs_mending(archive, *value >= low && *value <= high)) *value = clamp(0, low, high);
}

void archive_double(Archive *archive, double *value, double low, double high) {
    transfer_number(archive, value, (MapEntry){"real", sizeof *value, 1, low, high});
    if (needs_mending(archive, *value >= low && *value <= high)) *value = fmin(fmax(0, low), high);
}

void archive_vec2(Archive *archive, Vec2 *value, float reach) {
    archive_float(archive, &value->x, -reach, reach);
    archive_float(archive, &value->y, -reach, reach);
}

void archive_text(Archive *archive, char *text, int capacity) {
    int length = archive->reading ? 0 : (int)strlen(text);
    archive_int(archive, &length, 0, capacity - 1);
    transfer(archive, text, (size_t)length);
    text[length] = '\0';
    if (needs_mending(archive, (int)strlen(text) == length && text_is_utf8(text))) text[0] = '\0';
}

// With `width` a constant, each memcpy becomes one load and one store.
[[gnu::always_inline]] static inline void copy_each(u8 *to, size_t to_stride, const u8 *from,
                                                    size_t from_stride, size_t count, size_t width) {
    for (size_t i = 0; i < count; i++) memcpy(to + i * to_stride, from + i * from_stride, width);
}

static void copy_strided(u8 *to, size_t to_stride, const u8 *from, size_t from_stride, size_t count,
                         size_t width) {
    if (to_stride == width && from_stride == width) {
        memcpy(to, from, count * width);
    } else if (width == 1) {
        copy_each(to, to_stride, from, from_stride, count, 1);
    } else if (width == 2) {
        copy_each(to, to_stride, from, from_stride, count, 2);
    } else if (width == 4) {
        copy_each(to, to_stride, from, from_stride, count, 4);
    } else {
        copy_each(to, to_stride, from, from_stride, count, width);
    }
}

void archive_column(Archive *archive, void *first, int count, size_t width, size_t stride) {
    if (count == 0) return;
    if (archive->map) add_to_map(archive, (MapEntry){.type = "column", .width = width, .count = count});
    u8 *place = advance(archive, (size_t)count * width);
    if (!place) {
        if (!archive->reading) return;
        for (size_t i = 0; i < (size_t)count; i++) memset((u8 *)first + i * stride, 0, width);
    } else if (archive->reading) {
        copy_strided(first, stride, place, width, (size_t)count, width);
    } else {
        copy_strided(place, width, first, stride, (size_t)count, width);
    }
}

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

static void spread_bytes(u8 *columns, const u8 *records, size_t count, size_t first_byte) {
    constexpr size_t SIDE = ARCHIVE_RECORD_BYTES;
    size_t at = 0;
    for (; at + SIDE <= count; at += SIDE) {
        v128_t rows[SIDE];
        memcpy(rows, records + at * SIDE, sizeof rows);
        transpose_bytes(rows);
#pragma unroll
        for (size_t byte = 0; byte < SIDE; byte++) {
            if (byte >= first_byte) wasm_v128_store(columns + (byte - first_byte) * count + at, rows[byte]);
        }
    }
    for (size_t byte = first_byte; byte < SIDE; byte++)
        copy_each(columns + (byte - first_byte) * count + at, 1, records + at * SIDE + byte, SIDE, count - at,
                  1);
}

void archive_byte_columns(Archive *archive, void *records, int count, size_t first_byte) {
    if (archive->reading || archive->map) {
        for (size_t byte = first_byte; byte < ARCHIVE_RECORD_BYTES; byte++)
            archive_column(archive, (u8 *)records + byte, count, 1, ARCHIVE_RECORD_BYTES);
        return;
    }
    u8 *place = advance(archive, (size_t)count * (ARCHIVE_RECORD_BYTES - first_byte));
    if (place) spread_bytes(place, records, (size_t)count, first_byte);
}

u64 archive_checksum(const u8 *bytes, size_t size) {
    // Four independent lanes keep the multiplier busy: an autosave digests megabytes within a frame.
    u64 lanes[4] = {1, 2, 3, 4};
    size_t at = 0;
    for (; at + sizeof lanes <= size; at += sizeof lanes) {
        for (size_t lane = 0; lane < 4; lane++) {
            u64 word;
            memcpy(&word, bytes + at + lane * sizeof word, sizeof word);
            u64 mixed = (lanes[lane] ^ word) * 0x9e3779b97f4a7c15;
            lanes[lane] = mixed ^ (mixed >> 29);
        }
    }
    u64 digest = size;
    for (; at < size; at++) digest = hash_pair(digest, bytes[at]);
    for (size_t lane = 0; lane < 4; lane++) digest = hash_pair(digest, lanes[lane]);
    return digest;
}
