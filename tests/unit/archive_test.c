// What lets a released save outlast the code that wrote it: sections, keys, counts and records.
#include "base/records.h"
#include "test.h"

#include <string.h>

static Archive reader_of(const Archive *writer) { return archive_reader(writer->bytes, writer->size); }

static void archive_pair(Archive *archive, u32 *first, u32 *added, bool has_added) {
    ARCHIVE_SECTION (archive, "outer") {
        ARCHIVE_SECTION_IF (archive, "added", has_added) archive_u32(archive, added);
        ARCHIVE_SECTION (archive, "first") archive_u32(archive, first);
    }
}

TEST(a_section_that_was_added_later_may_be_absent) {
    for (int has_added = 0; has_added < 2; has_added++) {
        Archive writer = {};
        archive_pair(&writer, &(u32){7}, &(u32){9}, has_added);
        Archive reader = reader_of(&writer);
        u32 first = 0, added = 0;
        archive_pair(&reader, &first, &added, true);
        CHECK(!reader.fault && reader.at == writer.size && first == 7 && added == (has_added ? 9u : 0u));
        archive_free(&writer);
    }
}

static const char *old_key(int row) { return (const char *[]){"ab", "a"}[row]; }
static const char *new_key(int row) { return (const char *[]){"a", "abc", "ab"}[row]; }

TEST(a_key_finds_its_row_after_the_rows_have_moved) {
    Archive writer = {};
    for (int row = 0; row < 2; row++) (void)archive_key(&writer, (KeyTable){old_key, 2}, row);
    Archive reader = reader_of(&writer);
    CHECK(archive_key(&reader, (KeyTable){new_key, 3}, 0) == 2);
    CHECK(archive_key(&reader, (KeyTable){new_key, 3}, 0) == 0 && !reader.fault);
    reader = reader_of(&writer);
    CHECK(archive_key(&reader, (KeyTable){new_key, 2}, 0) == 0 && reader.fault == ARCHIVE_UNKNOWN_KEY);
    archive_free(&writer);
}

typedef struct {
    u64 wide;
    u32 id;
    u16 age;
    u8 kind, flags;
} Before;

// The same fields in other places. `marks` holds the flags and the kind.
typedef struct {
    u16 marks, age;
    u32 id;
    u64 wide;
} After;

static const RecordField BEFORE[] = {RECORD_FIELD(Before, wide), RECORD_FIELD(Before, id),
                                     RECORD_FIELD(Before, age), RECORD_FIELD(Before, kind),
                                     RECORD_FIELD(Before, flags)};
static const RecordField MOVED[] = {{"flags", 0, 1},
                                    {"kind", 1, 1},
                                    RECORD_FIELD(After, age),
                                    RECORD_FIELD(After, id),
                                    RECORD_FIELD(After, wide)};
static const char *before_key(int row) { return BEFORE[row].key; }
static const char *moved_key(int row) { return MOVED[row].key; }

TEST(records_are_read_by_the_keys_of_their_fields) {
    constexpr int COUNT = 37; // two blocks, and some left over
    Before before[COUNT];
    for (u32 i = 0; i < COUNT; i++)
        before[i] = (Before){~(u64)i, 70'000 * i, (u16)(300 * i), (u8)i, (u8)(i + 100)};
    Archive writer = {};
    records_archive(&writer, before, COUNT, BEFORE, (KeyTable){before_key, COUNT_OF(BEFORE)});
    After after[COUNT];
    Archive reader = reader_of(&writer);
    records_archive(&reader, after, COUNT, MOVED, (KeyTable){moved_key, COUNT_OF(MOVED)});
    CHECK(!reader.fault && reader.at == writer.size);
    for (int i = 0; i < COUNT; i++) {
        CHECK(after[i].wide == before[i].wide && after[i].id == before[i].id &&
              after[i].age == before[i].age);
        CHECK(after[i].marks == (before[i].kind << 8 | before[i].flags));
    }
    archive_free(&writer);
}

TEST(what_a_saved_record_lacks_reads_as_zero) {
    constexpr int COUNT = 20;
    Archive writer = {};
    archive_int(&writer, &(int){1}, 0, 1); // one field, `age`, of one byte
    (void)archive_key(&writer, (KeyTable){before_key, COUNT_OF(BEFORE)}, 2);
    (void)archive_count(&writer, 1);
    for (u8 i = 0; i < COUNT; i++) archive_u8(&writer, &i, 256);
    After after[COUNT];
    memset(after, 0xff, sizeof after);
    Archive reader = reader_of(&writer);
    records_archive(&reader, after, COUNT, MOVED, (KeyTable){moved_key, COUNT_OF(MOVED)});
    CHECK(!reader.fault);
    for (int i = 0; i < COUNT; i++)
        CHECK(after[i].age == i && !after[i].marks && !after[i].id && !after[i].wide);
    archive_free(&writer);
}
