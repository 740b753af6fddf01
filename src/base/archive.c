#include "base/archive.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <string.h>

const char ARCHIVE_TOO_LARGE[] = "It holds more than there is memory for.";
const char ARCHIVE_UNKNOWN_KEY[] = "It names something that this version of Cellula does not have.";

Archive archive_reader(u8 *bytes, size_t size) {
    return (Archive){.reading = true, .bytes = bytes, .size = size};
}

void archive_free(Archive *archive) {
    if (!archive->reading) memory_free(archive->bytes);
    *archive = (Archive){};
}

bool archive_insist(Archive *archive, bool holds, Refusal fault) {
    if (!holds && !archive->fault) archive->fault = fault;
    return !archive->fault;
}

bool archive_require(Archive *archive, bool holds) {
    return archive_insist(archive, holds, "It holds a value that no game could have reached.");
}

bool archive_expect(Archive *archive, size_t bytes, size_t memory) {
    archive->memory += memory;
    if (!archive->reading) return !archive->fault;
    archive_insist(archive, bytes <= archive->size - archive->at, "It ends before all of its contents.");
    return archive_insist(archive, !archive->limit || memory_in_use() + memory <= archive->limit,
                          ARCHIVE_TOO_LARGE);
}

void *archive_array(Archive *archive, void *items, size_t count, size_t size) {
    archive_expect(archive, 0, count * size);
    return archive->reading ? memory_new(count, size) : items;
}

u8 *archive_advance(Archive *archive, size_t size) {
    if (archive->reading) {
        if (!archive_expect(archive, size, 0)) return nullptr;
        archive->at += size;
        return archive->bytes + archive->at - size;
    }
    if (archive->limit && archive->size + size > archive->limit) {
        archive->fault = ARCHIVE_TOO_LARGE;
        return nullptr;
    }
    archive->size += size;
    if (archive->measuring) return nullptr;
    if (!archive->bytes || archive->size > archive->capacity) {
        archive->capacity = archive->size * 3 / 2 + 4096;
        MEMORY_RESIZE(archive->bytes, archive->capacity);
    }
    return archive->bytes + archive->size - size;
}

// WebAssembly is little-endian everywhere, so a value's bytes are its format.
static void transfer(Archive *archive, void *value, size_t size) {
    u8 *place = archive_advance(archive, size);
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
    KeyTable keys;
} MapEntry;

static void add_to_map(const Archive *archive, size_t ahead, MapEntry entry) {
    size_t place = (archive->reading ? archive->at : archive->size) + ahead;
    json_open_object(archive->map, nullptr);
    json_text(archive->map, "type", entry.type);
    json_int(archive->map, "at", (i64)place);
    json_int(archive->map, "width", (i64)entry.width);
    json_int(archive->map, "count", entry.count);
    json_double(archive->map, "low", entry.low);
    json_double(archive->map, "high", entry.high);
    json_open_array(archive->map, "keys");
    for (int row = 0; row < entry.keys.count; row++) json_text(archive->map, nullptr, entry.keys.key_of(row));
    json_close_array(archive->map);
    json_close_object(archive->map);
}

static void transfer_number(Archive *archive, void *value, MapEntry entry) {
    if (archive->map) add_to_map(archive, 0, entry);
    transfer(archive, value, entry.width);
}

// Whether a value that was just read has to be replaced by a safe one.
static bool needs_mending(Archive *archive, bool in_range) {
    return !archive_require(archive, in_range) && archive->reading;
}

void archive_u8(Archive *archive, u8 *value, int limit) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, 0, limit - 1, {}});
    if (needs_mending(archive, *value < limit)) *value = 0;
}

void archive_bool(Archive *archive, bool *value) {
    u8 byte = !archive->reading && *value;
    archive_u8(archive, &byte, 2);
    *value = byte;
}

void archive_u32(Archive *archive, u32 *value) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, 0, UINT32_MAX, {}});
}

void archive_u64(Archive *archive, u64 *value) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, 0, 0x1p64, {}});
}

void archive_int(Archive *archive, int *value, int low, int high) {
    transfer_number(archive, value, (MapEntry){"whole", sizeof *value, 1, low, high, {}});
    if (needs_mending(archive, *value >= low && *value <= high)) *value = clamp_int(0, low, high);
}

void archive_float(Archive *archive, float *value, float low, float high) {
    transfer_number(archive, value, (MapEntry){"real", sizeof *value, 1, (double)low, (double)high, {}});
    if (needs_mending(archive, *value >= low && *value <= high)) *value = clamp(0, low, high);
}

void archive_double(Archive *archive, double *value, double low, double high) {
    transfer_number(archive, value, (MapEntry){"real", sizeof *value, 1, low, high, {}});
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

int archive_count(Archive *archive, int count) {
    archive_int(archive, &count, 0, count);
    return count;
}

// A tag or a key: a byte for its length, and then its letters.
static void write_word(Archive *archive, const char *word) {
    u8 length = (u8)strlen(word);
    assert(length < KEY_CAPACITY);
    transfer(archive, &length, 1);
    transfer(archive, (char *)word, length);
}

// Moves past the word if it comes next.
static bool take_word(Archive *archive, const char *word) {
    size_t length = strlen(word);
    const u8 *next = archive->bytes + archive->at;
    if (archive->fault || archive->size - archive->at <= length) return false;
    if (next[0] != length || memcmp(next + 1, word, length) != 0) return false;
    archive->at += 1 + length;
    return true;
}

int archive_key(Archive *archive, KeyTable table, int row) {
    if (archive->map) add_to_map(archive, 0, (MapEntry){.type = "key", .count = 1, .keys = table});
    if (!archive->reading) {
        if (archive_require(archive, row >= 0 && row < table.count)) write_word(archive, table.key_of(row));
        return row;
    }
    for (row = 0; row < table.count; row++) {
        if (take_word(archive, table.key_of(row))) return row;
    }
    archive_insist(archive, false, ARCHIVE_UNKNOWN_KEY);
    return 0;
}

int archive_marks(Archive *archive, KeyTable table, bool *marked, int *order) {
    int count = 0;
    for (int row = 0; row < table.count; row++) count += marked[row];
    archive_int(archive, &count, 0, table.count);
    for (int i = 0, row = -1; i < count; i++) {
        if (!archive->reading) {
            do row++;
            while (!marked[row]);
        }
        row = archive_key(archive, table, row);
        if (archive->reading && !archive_require(archive, !marked[row])) return i;
        marked[row] = true;
        if (order) order[i] = row;
    }
    return count;
}

// After its tag. A writer fills the length in when it closes the section.
static Section enter(Archive *archive, const char *tag) {
    const char *outer = archive->section;
    if (!archive->fault) archive->section = tag;
    u32 length = 0;
    transfer_number(archive, &length, (MapEntry){"length", sizeof length, 1, 0, UINT32_MAX, {}});
    Section section = {tag, outer, archive->size};
    if (archive->reading && archive_expect(archive, length, 0)) archive->size = archive->at + length;
    return section;
}

Section archive_open(Archive *archive, const char *tag) {
    if (!archive->reading) write_word(archive, tag);
    if (archive->reading && !archive->fault && !take_word(archive, tag)) {
        archive->section = tag;
        archive->fault = "It is missing.";
    }
    return enter(archive, tag);
}

Section archive_open_if(Archive *archive, const char *tag, bool is_present) {
    if (archive->reading) return take_word(archive, tag) ? enter(archive, tag) : (Section){};
    return is_present ? archive_open(archive, tag) : (Section){};
}

void archive_close(Archive *archive, Section *section) {
    if (archive->reading) {
        archive_insist(archive, archive->at == archive->size, "It holds more than it should.");
        archive->size = section->mark;
    } else if (!archive->measuring && !archive->fault) {
        u32 length = (u32)(archive->size - section->mark);
        memcpy(archive->bytes + section->mark - sizeof length, &length, sizeof length);
    }
    if (!archive->fault) archive->section = section->outer;
    section->tag = nullptr;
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

u8 *archive_advance_columns(Archive *archive, int columns, int count, size_t width) {
    size_t each = (size_t)count * width;
    for (int i = 0; i < columns && archive->map; i++)
        add_to_map(archive, (size_t)i * each, (MapEntry){.type = "column", .width = width, .count = count});
    return archive_advance(archive, (size_t)columns * each);
}

void archive_column(Archive *archive, void *first, int count, size_t width, size_t stride) {
    if (count == 0) return;
    u8 *place = archive_advance_columns(archive, 1, count, width);
    if (!place) {
        if (!archive->reading) return;
        for (size_t i = 0; i < (size_t)count; i++) memset((u8 *)first + i * stride, 0, width);
    } else if (archive->reading) {
        copy_strided(first, stride, place, width, (size_t)count, width);
    } else {
        copy_strided(place, width, first, stride, (size_t)count, width);
    }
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
