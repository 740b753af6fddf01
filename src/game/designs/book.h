// The book of designs: the starters, and then the player's own, under the player's names.
#pragma once

#include "world/organisms/design/plan.h"
#include "world/organisms/jobs.h"

constexpr int BOOK_STARTERS = JOBS_FOR_DESIGNS;
constexpr int BOOK_MOST_OWN = 100;

typedef struct {
    Plan *plan;
    JobKind job;
} Page;

typedef struct {
    Page pages[BOOK_STARTERS + BOOK_MOST_OWN];
    int count;
} Book;

// Puts the starters in a zeroed Book.
void book_open(Book *book);
void book_free(Book *book);

// The page with that name, or -1.
[[nodiscard]] int book_find(const Book *book, const char *name);

static inline bool book_is_starter(int page) { return page < BOOK_STARTERS; }

// Why no design of the player's can have that name, whether or not one has.
[[nodiscard]] Refusal book_check_name(Arena *scratch, const char *name);

// Why that name cannot go to another design.
[[nodiscard]] Refusal book_check_unused(Arena *scratch, const Book *book, const char *name);

[[nodiscard]] Refusal book_check_room(const Book *book);

// Takes over the plan. It replaces the page with its name, if there is one, and otherwise needs room.
void book_write(Book *book, Page page);
void book_tear_out(Book *book, int page);

// Gives a book that was just opened the player's own pages of another.
void book_inherit(Book *book, const Book *old);

// Only the player's own pages. Reading needs a book that was just opened.
void book_archive(Book *book, Archive *archive);
