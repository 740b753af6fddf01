#include "game/designs/book.h"

#include "base/text.h"
#include "world/organisms/design/starters.h"

#include <string.h>
#include <strings.h>

void book_open(Book *book) {
    for (int job = 0; job < BOOK_STARTERS; job++)
        book->pages[book->count++] = (Page){starters_plan((JobKind)job), (JobKind)job};
}

void book_free(Book *book) {
    for (int page = 0; page < book->count; page++) plan_release(book->pages[page].plan);
    book->count = 0;
}

int book_find(const Book *book, const char *name) {
    int page = book->count - 1;
    while (page >= 0 && !text_equals(book->pages[page].plan->name, name)) page--;
    return page;
}

Refusal book_check_name(Arena *scratch, const char *name) {
    int characters = 0;
    for (const u8 *byte = (const u8 *)name; *byte; byte++) {
        if (*byte < ' ' || *byte == 0x7f) return "A design's name must be one line of text.";
        characters += (*byte & 0xc0) != 0x80;
    }
    if (text_is_blank(name)) return "Give the design a name.";
    if (characters > PLAN_NAME_CHARACTERS)
        return text_format(scratch, "That name is too long: a design's can have %d characters.",
                           PLAN_NAME_CHARACTERS);
    for (int job = 0; job < BOOK_STARTERS; job++) {
        if (strcasecmp(STARTERS[job].name, name) == 0)
            return text_format(scratch,
                               "The name %s is in use by a starter, which cannot be changed. Choose another.",
                               STARTERS[job].title);
    }
    return REFUSAL_NONE;
}

Refusal book_check_unused(Arena *scratch, const Book *book, const char *name) {
    Refusal refusal = book_check_name(scratch, name);
    if (refusal || book_find(book, name) < 0) return refusal;
    return text_format(scratch, "The name \u201c%s\u201d is in use already. Choose another.", name);
}

Refusal book_check_room(const Book *book) {
    return book->count < COUNT_OF(book->pages) ? REFUSAL_NONE
                                               : "The book is full: it holds 100 designs. Delete one first.";
}

void book_write(Book *book, Page page) {
    int at = book_find(book, page.plan->name);
    if (at < 0)
        at = book->count++;
    else
        plan_release(book->pages[at].plan);
    book->pages[at] = page;
}

void book_inherit(Book *book, const Book *old) {
    for (const Page *page = old->pages + BOOK_STARTERS; page < old->pages + old->count; page++)
        book_write(book, (Page){plan_share(page->plan), page->job});
}

void book_tear_out(Book *book, int page) {
    plan_release(book->pages[page].plan);
    memmove(book->pages + page, book->pages + page + 1, (size_t)(--book->count - page) * sizeof(Page));
}

void book_archive(Book *book, Archive *archive) {
    int own = book->count - BOOK_STARTERS;
    archive_int(archive, &own, 0, BOOK_MOST_OWN);
    for (int i = 0; i < own && !archive->fault; i++) {
        Page page = archive->reading ? (Page){} : book->pages[BOOK_STARTERS + i];
        plan_archive(&page.plan, archive);
        ARCHIVE_KEY(archive, JOB_KEYS, page.job);
        if (!archive->reading || !page.plan) continue;
        u8 words[256]; // for a refusal that nobody reads
        Arena scratch = {words, words, words + sizeof words};
        if (archive_require(archive, page.job < JOBS_FOR_DESIGNS &&
                                         !book_check_unused(&scratch, book, page.plan->name))) {
            book_write(book, page);
        } else {
            plan_release(page.plan);
        }
    }
}
