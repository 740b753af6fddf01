// The live tank beside the page's editor, and the score of the body that swims in it.
//
// In the `tank` scene the live tank is the game itself. Over any other game it is a second one, which is
// stepped and drawn in the first's place, so the first stands still and nothing in it changes.
#pragma once

#include "input/play.h"

// A trial that is run ahead, unwatched.
typedef struct {
    Universe *running; // until it is over
    bool is_over;
    Verdict verdict;
} Forecast;

// Zeroed, it is closed.
typedef struct {
    bool is_open;
    Play *guest; // the second game, if it needs one
    Box window_px;
    bool shows_all; // the whole tank, and not the body from close by
    Shot shot;      // that the window holds
    u64 subject;    // the body and job that `forecast` is of
    Forecast forecast;
    Forecast starters[JOB_COUNT];
} Bench;

void bench_open(Bench *bench, const Play *host);
void bench_close(Bench *bench);

// What is on screen: the live tank while the bench is open, and otherwise `host`.
[[nodiscard]] Play *bench_shown(Bench *bench, Play *host);

// The rest need an open bench.

// Once a frame, after the tank has advanced.
void bench_follow(Bench *bench, Play *host, float seconds);
// Points the tank's camera, so that it can be composed.
void bench_frame(Bench *bench, Play *host);

// Runs up to `ticks` more of the swimming body's trial, or once that is over, of its starter's.
void bench_run_ahead(Bench *bench, Play *host, u32 ticks);
// Writes its fields into the open object. A score is null until its trial is over.
void bench_describe(Bench *bench, Play *host, Json *json);
