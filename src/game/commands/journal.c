#include "game/commands/journal.h"

#include "base/text.h"

void journal_open_page(Journal *journal, Game *game) {
    game->journal = journal;
    journal->ticks = game->ticks;
    journal->has_news = false;
    json_clear(&journal->page);
    json_open_array(&journal->page, nullptr);
}

static void open_entry(Journal *journal, u64 ticks) {
    json_open_object(&journal->page, nullptr);
    json_double(&journal->page, "seconds", (double)(ticks - journal->ticks) / TICKS_PER_SECOND);
    journal->has_news |= ticks != journal->ticks;
    journal->ticks = ticks;
}

// JSON cannot spell an infinity or a NaN. A handler refuses null just as it does those.
static void write_number(Json *json, const char *key, double number) {
    if (isfinite(number)) {
        json_double(json, key, number);
    } else {
        json_text(json, key, nullptr);
    }
}

static void write_points(Json *json, const char *key, const double *numbers, Span span) {
    json_open_array(json, key);
    for (int i = span.first; i < span.end; i += 2) {
        json_open_array(json, nullptr);
        write_number(json, nullptr, numbers[i]);
        write_number(json, nullptr, numbers[i + 1]);
        json_close_array(json);
    }
    json_close_array(json);
}

static void write_field(Json *json, const Message *command, const Field *field) {
    switch (field->kind) {
    case FIELD_NUMBER: write_number(json, field->key, field->number); break;
    case FIELD_TEXT: json_text(json, field->key, field->text); break;
    case FIELD_POINTS: write_points(json, field->key, command->numbers, field->numbers); break;
    case FIELD_OTHER: json_text(json, field->key, nullptr); break;
    }
}

void journal_note(Game *game, const Message *command) {
    Journal *journal = game->journal;
    if (!journal) return;
    open_entry(journal, game->ticks);
    json_open_object(&journal->page, "command");
    for (int i = 0; i < command->field_count; i++) {
        const Field *field = &command->fields[i];
        write_field(&journal->page, command, field);
        if (text_equals(field->key, "type")) journal->has_news |= !text_equals(field->text, "look");
    }
    json_close_object(&journal->page);
    json_close_object(&journal->page);
}

const char *journal_close_page(Game *game) {
    Journal *journal = game->journal;
    if (!journal || !(journal->has_news || game->ticks != journal->ticks)) return nullptr;
    open_entry(journal, game->ticks);
    json_close_object(&journal->page);
    json_close_array(&journal->page);
    return journal->page.text;
}
