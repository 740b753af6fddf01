#include "game/save/save.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/save/format1/format1.h"
#include "game/save/game_archive.h"

#include <stdio.h>
#include <string.h>

// The signature, the header's checksum and the version keep their places in every version. As in PNG, the
// signature has bytes that are not text, so that nothing takes the file for text.
static const u8 SIGNATURE[] = {0x89, 'C', 'e', 'l', 'l', 0, '\r', '\n'};
constexpr size_t CHECKSUM_AT = sizeof SIGNATURE;
constexpr size_t FIELDS_AT = CHECKSUM_AT + sizeof(u64);
constexpr size_t FIELDS_BYTES = SAVE_HEADER_BYTES - FIELDS_AT;
constexpr size_t PLAIN_AT = SAVE_HEADER_BYTES - 1;

// A save is read or written beside the running game, all within the wasm's 1 GB.
constexpr size_t MOST_MEMORY_IN_ALL = 768 << 20;

constexpr size_t USUAL_BYTES_BESIDES_UNIVERSES = 32 << 10;

static const char CUT[] = "This save is incomplete: part of it was cut off. Copy or download it again.";
static const char DAMAGED[] = "This save is damaged: its checksum does not match its contents.";

static Refusal too_large(Arena *scratch, const char *what) {
    return text_format(scratch, "%s is too large: the limit is %zu MB.", what, SAVE_MAX_BYTES >> 20);
}

static void archive_header(SaveHeader *header, Archive *archive) {
    SavePreview *preview = &header->preview;
    archive_u32(archive, &header->contents_size);
    archive_u32(archive, &header->packed_size);
    archive_u64(archive, &header->packed_checksum);
    archive_u64(archive, &preview->ticks);
    archive_int(archive, &preview->cells, 0, PHYSICS_MAX_BODIES);
    archive_double(archive, &preview->total_cells, 0, WORTH_LIMIT);
    archive_text(archive, preview->scene, sizeof preview->scene);
    archive_text(archive, preview->act, sizeof preview->act);
}

static void write_header(SaveHeader *header, u8 *file) {
    Archive fields = {};
    archive_u32(&fields, &header->version);
    archive_header(header, &fields);
    assert(!fields.fault && fields.size < FIELDS_BYTES);
    memset(file, 0, SAVE_HEADER_BYTES);
    memcpy(file, SIGNATURE, sizeof SIGNATURE);
    memcpy(file + FIELDS_AT, fields.bytes, fields.size);
    archive_free(&fields);
    file[PLAIN_AT] = header->is_plain;
    u64 checksum = archive_checksum(file + FIELDS_AT, FIELDS_BYTES);
    memcpy(file + CHECKSUM_AT, &checksum, sizeof checksum);
}

static Refusal read_header(Arena *scratch, u8 *file, size_t size, SaveHeader *header) {
    if (!save_recognise(file, size)) return "This is not a Cellula save. It may belong to another game.";
    if (size < SAVE_HEADER_BYTES) return CUT;

    // The checksum comes first, so that a damaged version is not taken for a newer one.
    u64 checksum = archive_checksum(file + FIELDS_AT, FIELDS_BYTES);
    if (memcmp(file, SIGNATURE, sizeof SIGNATURE) != 0) return DAMAGED;
    if (memcmp(file + CHECKSUM_AT, &checksum, sizeof checksum) != 0) return DAMAGED;

    Archive fields = archive_reader(file + FIELDS_AT, FIELDS_BYTES);
    *header = (SaveHeader){.is_plain = file[PLAIN_AT]};
    archive_u32(&fields, &header->version);
    if (header->version > SAVE_VERSION)
        return "This save is from a newer version of Cellula. Open it in the latest one.";
    archive_require(&fields, header->version > 0 && file[PLAIN_AT] <= 1);
    archive_header(header, &fields);
    if (fields.fault) return text_format(scratch, "This save is damaged. %s", fields.fault);
    if (header->contents_size > SAVE_MAX_BYTES - SAVE_HEADER_BYTES) return too_large(scratch, "This save");
    return REFUSAL_NONE;
}

static SavePreview preview_of(const Game *game, const char *scene) {
    SavePreview preview = {.ticks = game->ticks,
                           .cells = universe_count(game->cosmos.outermost),
                           .total_cells = cosmos_total(&game->cosmos)};
    const char *act = game->mode == MODE_STORY ? ACTS[game->story.act]->key : "";
    (void)snprintf(preview.scene, sizeof preview.scene, "%s", scene);
    (void)snprintf(preview.act, sizeof preview.act, "%s", act);
    return preview;
}

static bool has_memory_for_one(void) { return memory_in_use() + COST_READING_MEMORY <= MOST_MEMORY_IN_ALL; }

static Refusal write_capture(Game *game, const char *scene, Knobs *knobs, Archive *save) {
    if (!has_memory_for_one()) shelf_clear(&game->cosmos.shelf); // whatever is on it can be built again
    if (!has_memory_for_one()) {
        return "There is no memory for another save until the earlier ones are done.";
    }
    // Growing step by step would copy megabytes within the frame.
    save->capacity = (size_t)budget_spent(&game->cosmos).of[COST_BYTES] + USUAL_BYTES_BESIDES_UNIVERSES;
    MEMORY_RESIZE(save->bytes, save->capacity);

    u8 room_for_header[SAVE_HEADER_BYTES] = {};
    save->limit = SAVE_MAX_BYTES;
    archive_column(save, room_for_header, SAVE_HEADER_BYTES, 1, 1);
    game_archive(&game, save);
    ARCHIVE_SECTION_IF (save, "knobs", knobs->count > 0) knobs_archive(knobs, save);
    if (save->fault == ARCHIVE_TOO_LARGE) return too_large(game->scratch, "A save of this game");
    if (save->fault)
        return text_format(game->scratch, "A save of this game would not load again. %s", save->fault);
    SaveHeader header = {.version = SAVE_VERSION,
                         .contents_size = (u32)(save->size - SAVE_HEADER_BYTES),
                         .preview = preview_of(game, scene)};
    write_header(&header, save->bytes);
    return REFUSAL_NONE;
}

Archive *save_capture(Game *game, const char *scene, Knobs knobs) {
    Archive *capture = MEMORY_NEW(Archive, 1);
    capture->fault = write_capture(game, scene, &knobs, capture);
    return capture;
}

void save_free_capture(Archive *capture) {
    archive_free(capture);
    memory_free(capture);
}

Refusal save_seal(Arena *scratch, u8 *file, size_t size, bool is_plain) {
    SaveHeader header;
    Refusal refusal = size > SAVE_MAX_BYTES ? too_large(scratch, "A save of this game")
                                            : read_header(scratch, file, size, &header);
    if (refusal) return refusal;
    header.is_plain = is_plain;
    header.packed_size = (u32)(size - SAVE_HEADER_BYTES);
    header.packed_checksum = archive_checksum(file + SAVE_HEADER_BYTES, header.packed_size);
    write_header(&header, file);
    return REFUSAL_NONE;
}

bool save_recognise(const u8 *file, size_t size) {
    int wrong = 0;
    for (size_t i = 0; i < sizeof SIGNATURE && i < size; i++) wrong += file[i] != SIGNATURE[i];
    // In a file that is long enough to tell, a wrong byte is damage. A letter of a code spans two.
    return size > 0 && wrong <= (size >= SAVE_HEADER_BYTES ? 2 : 0);
}

Refusal save_check(Arena *scratch, u8 *file, size_t size, SaveHeader *header) {
    Refusal refusal = read_header(scratch, file, size, header);
    if (refusal) return refusal;
    size_t packed_size = size - SAVE_HEADER_BYTES;
    if (packed_size < header->packed_size) return CUT;
    if (packed_size > header->packed_size) return "This save is damaged: something was added to it.";
    if (archive_checksum(file + SAVE_HEADER_BYTES, packed_size) != header->packed_checksum) return DAMAGED;
    return REFUSAL_NONE;
}

Refusal save_check_inflated(Arena *scratch, u8 *save, size_t size, SaveHeader *header) {
    Refusal refusal = read_header(scratch, save, size, header);
    if (refusal) return refusal;
    return size - SAVE_HEADER_BYTES == header->contents_size ? REFUSAL_NONE : CUT;
}

static Refusal explain(Arena *scratch, const Archive *reader) {
    if (reader->fault == ARCHIVE_TOO_LARGE)
        return text_format(scratch, "This save is too large. %s", reader->fault);
    if (!reader->section) return text_format(scratch, "This save is damaged. %s", reader->fault);
    return text_format(scratch, "This save is damaged, in its part `%s`. %s", reader->section, reader->fault);
}

Refusal save_read(Arena *scratch, const SaveHeader *header, u8 *contents, Json *map, Loaded *loaded) {
    *loaded = (Loaded){};
    Archive *reader =
        &(Archive){.reading = true, .bytes = contents, .size = header->contents_size, .map = map};
    size_t limit = memory_in_use() + COST_READING_MEMORY;
    reader->limit = limit < MOST_MEMORY_IN_ALL ? limit : MOST_MEMORY_IN_ALL;
    if (header->version == 1) {
        loaded->game = format1_read(reader);
    } else {
        game_archive(&loaded->game, reader);
        ARCHIVE_SECTION_IF (reader, "knobs", true) knobs_archive(&loaded->knobs, reader);
    }
    // The page goes by the scene to tell whether a game may take the story's slot.
    archive_require(reader,
                    (loaded->game->mode == MODE_STORY) == text_equals(header->preview.scene, "story"));
    if (archive_insist(reader, reader->at == reader->size, "It holds more than it should.")) {
        game_derive_traits(loaded->game);
        return REFUSAL_NONE;
    }
    game_free(loaded->game);
    loaded->game = nullptr;
    return explain(scratch, reader);
}

void save_describe(const SaveHeader *header, Json *json) {
    const SavePreview *preview = &header->preview;
    json_int(json, "contentsSize", header->contents_size);
    json_bool(json, "isPlain", header->is_plain);
    json_open_object(json, "preview");
    json_text(json, "scene", preview->scene);
    json_text(json, "act", preview->act[0] ? preview->act : nullptr);
    json_double(json, "seconds", (double)preview->ticks / TICKS_PER_SECOND);
    json_int(json, "cells", preview->cells);
    json_double(json, "totalCells", preview->total_cells);
    json_close_object(json);
}
