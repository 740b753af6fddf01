// What has happened to a Game since some moment: its commands, and the time between them. Play is
// deterministic, so the build that wrote a journal can play it onto a save of that moment, and arrive at
// the same game. It is taken in pages, which are far cheaper to store than a save.
#pragma once

#include "game/game.h"

struct Journal {
    Json page;
    u64 ticks;     // the game's, at the last entry
    bool has_news; // whether more has happened than the camera's `look`
};

// Opens an empty page, on which `game` notes its commands from now on. The game only borrows the journal.
void journal_open_page(Journal *journal, Game *game);

// Call before the command is applied. Refused ones are noted too, and are refused again.
void journal_note(Game *game, const Message *command);

// Ends the page: [{ seconds, command }, ..., { seconds }], each entry `seconds` after the one before.
// Open the next before anything else happens. Without news, it returns nullptr and the page stays open.
[[nodiscard]] const char *journal_close_page(Game *game);
