// Checked bytes, in either direction. A module lists its fields once, in a `module_archive` function,
// and that list both writes and reads them, so the two cannot drift apart.
//
// Every value states its range. The first one outside it, or the first read past the end, sets `fault`;
// from then on each read yields the nearest value to zero in its range, so the code that follows stays
// safe without checking after every field. Writing checks the same ranges: state that could not be loaded
// is never saved.
#pragma once

#include "base/json.h"
#include "base/maths.h"

typedef struct {
    bool reading;
    u8 *bytes;
    size_t size;     // bytes written so far, or all that there are to read
    size_t capacity; // writing only
    size_t at;       // reading only
    size_t limit;    // if not 0: the most to write, or the memory_in_use at which to stop reading
    Json *map;       // if set, a writer lists each field's place and range here, for the fuzzer to aim at
    Refusal fault;
} Archive;

// The fault of an archive that has met its `limit`.
extern const char ARCHIVE_TOO_LARGE[];

// A zeroed Archive writes, and owns `bytes` until archive_free. A reader only borrows them.
[[nodiscard]] Archive archive_reader(u8 *bytes, size_t size);
void archive_free(Archive *archive);

// Faults unless `holds`. Returns whether the archive is still sound.
bool archive_require(Archive *archive, bool holds);

// Whether a reader has `bytes` left, and memory for them. Ask before allocating for a count that was just
// read.
bool archive_expect(Archive *archive, size_t bytes);

void archive_bool(Archive *archive, bool *value);
void archive_u8(Archive *archive, u8 *value, int limit); // below `limit`, which suits enums
void archive_u32(Archive *archive, u32 *value);
void archive_u64(Archive *archive, u64 *value);
void archive_int(Archive *archive, int *value, int low, int high);
void archive_float(Archive *archive, float *value, float low, float high);
void archive_double(Archive *archive, double *value, double low, double high);
void archive_vec2(Archive *archive, Vec2 *value, float reach); // each of x and y within ±reach

// Valid UTF-8 that fits `capacity` with its terminator.
void archive_text(Archive *archive, char *text, int capacity);

// One field of `count` records that lie `stride` bytes apart, unchecked: the caller validates it. Like
// fields end up side by side, which is what lets a save compress.
void archive_column(Archive *archive, void *first, int count, size_t width, size_t stride);
#define ARCHIVE_FIELD(archive, records, count, field) \
    archive_column((archive), &(records)->field, (count), sizeof(records)->field, sizeof *(records))

// The same for each byte of the records in turn, from offset `first_byte` on. Writing takes a single pass.
constexpr size_t ARCHIVE_RECORD_BYTES = 16;
void archive_byte_columns(Archive *archive, void *records, int count, size_t first_byte);

// A 64-bit digest, to tell damage and difference. It is not a defence against forgery.
[[nodiscard]] u64 archive_checksum(const u8 *bytes, size_t size);
