// Checked bytes, in either direction. A module lists its fields once, in a `module_archive` function,
// and that list both writes and reads them, so the two cannot drift apart.
//
// Every value states its range. The first one outside it, or the first read past the end, sets `fault`;
// from then on each read yields the nearest value to zero in its range, so the code that follows stays
// safe without checking after every field. Writing checks the same ranges: state that could not be loaded
// is never saved.
//
// Fields are grouped in sections, each with a tag and a length. A section holds its own fields first, and
// then the sections within it.
#pragma once

#include "base/json.h"
#include "base/keys.h"
#include "base/maths.h"

typedef struct {
    bool reading;
    bool measuring; // a writer that keeps no bytes, and may leave out checks of whole columns
    u8 *bytes;
    size_t size;     // bytes written so far, or where the section that is being read ends
    size_t capacity; // writing only
    size_t at;       // reading only
    size_t limit;    // if not 0: the most to write, or the memory_in_use at which to stop reading
    size_t memory;   // what reading it takes, as far as ARCHIVE_ARRAY and archive_expect were told
    Json *map;       // if set, each field's place and range are listed here, for the fuzzer to aim at
    Refusal fault;
    const char *section; // the tag of the innermost that is open, or that the fault was in; or nullptr
} Archive;

// The faults of an archive that has met its `limit`, and of a key that is in no table.
extern const char ARCHIVE_TOO_LARGE[], ARCHIVE_UNKNOWN_KEY[];

// A zeroed Archive writes, and owns `bytes` until archive_free. A reader only borrows them.
[[nodiscard]] Archive archive_reader(u8 *bytes, size_t size);
void archive_free(Archive *archive);

// Faults unless `holds`. Returns whether the archive is still sound.
bool archive_require(Archive *archive, bool holds);
bool archive_insist(Archive *archive, bool holds, Refusal fault); // with a cause of its own

// Whether a reader has `bytes` left, and `memory` to spare. Ask before allocating for a count that was just
// read.
bool archive_expect(Archive *archive, size_t bytes, size_t memory);

// A reader points `items` at `count` zeroed ones, whose range it has checked. It goes no further once they
// take it past its limit.
#define ARCHIVE_ARRAY(archive, items, count) \
    ((items) = archive_array((archive), (items), (size_t)(count), sizeof *(items)))
[[nodiscard]] void *archive_array(Archive *archive, void *items, size_t count, size_t size);

// Runs the statement that follows inside a section, which it must not leave by `return` or `break`.
#define ARCHIVE_SECTION(archive, tag) ARCHIVE_WITHIN(archive, archive_open((archive), (tag)), __LINE__)

// The same for a section that a writer has only if `is_present`, and a reader only if it comes next. Saves
// from before a section was added still open, if it is added this way.
#define ARCHIVE_SECTION_IF(archive, tag, is_present) \
    ARCHIVE_WITHIN(archive, archive_open_if((archive), (tag), (is_present)), __LINE__)

typedef struct {
    const char *tag; // nullptr once it is closed, or if it is absent
    const char *outer;
    size_t mark; // where a writer's contents begin, or where a reader's outer section ends
} Section;

[[nodiscard]] Section archive_open(Archive *archive, const char *tag);
[[nodiscard]] Section archive_open_if(Archive *archive, const char *tag, bool is_present);
void archive_close(Archive *archive, Section *section);

#define ARCHIVE_WITHIN(archive, opened, line) ARCHIVE_LOOP(archive, opened, line)
#define ARCHIVE_LOOP(archive, opened, line) \
    for (Section section_##line = (opened); section_##line.tag; archive_close((archive), &section_##line))

// The length of an array that has `count` items today, and may have had fewer when it was saved.
[[nodiscard]] int archive_count(Archive *archive, int count);

void archive_bool(Archive *archive, bool *value);
void archive_u8(Archive *archive, u8 *value, int limit); // below `limit`
void archive_u32(Archive *archive, u32 *value);
void archive_u64(Archive *archive, u64 *value);
void archive_int(Archive *archive, int *value, int low, int high);
void archive_float(Archive *archive, float *value, float low, float high);
void archive_double(Archive *archive, double *value, double low, double high);
void archive_vec2(Archive *archive, Vec2 *value, float reach); // each of x and y within ±reach

// Valid UTF-8 that fits `capacity` with its terminator.
void archive_text(Archive *archive, char *text, int capacity);

// A row of a table, by its key, so that rows may move. After a fault a reader yields row 0.
[[nodiscard]] int archive_key(Archive *archive, KeyTable table, int row);
#define ARCHIVE_KEY(archive, table, row) ((row) = (typeof(row))archive_key((archive), (table), (int)(row)))

// Which rows are `marked`, and returns how many. Reading needs them all false. `order`, if given, receives
// those rows in the archive's order, for a caller with more to say about each.
int archive_marks(Archive *archive, KeyTable table, bool *marked, int *order);

// One field of `count` records that lie `stride` bytes apart, unchecked: the caller validates it. Like
// fields end up side by side, which is what lets a save compress.
void archive_column(Archive *archive, void *first, int count, size_t width, size_t stride);
#define ARCHIVE_FIELD(archive, records, count, field) \
    archive_column((archive), &(records)->field, (count), sizeof(records)->field, sizeof *(records))

// The next `size` bytes to write or read. Null after a reader's fault, and when a writer keeps nothing.
[[nodiscard]] u8 *archive_advance(Archive *archive, size_t size);
[[nodiscard]] u8 *archive_advance_columns(Archive *archive, int columns, int count,
                                          size_t width); // the same, mapped

// A 64-bit digest, to tell damage and difference. It is not a defence against forgery.
[[nodiscard]] u64 archive_checksum(const u8 *bytes, size_t size);
