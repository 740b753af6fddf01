// Unit tests in C, run as wasm under node. Each TEST in this folder registers itself:
//
//     TEST(arena_aligns_each_block) {
//         CHECK(address % 16 == 0);
//     }
#pragma once

#include "base/arena.h"

typedef struct Test {
    const char *name;
    const char *file;
    void (*run)(void);
    struct Test *next;
} Test;

#define TEST(title)                                                                 \
    static void test_##title(void);                                                 \
    [[gnu::constructor]] static void register_##title(void) {                       \
        static Test test = {.name = #title, .file = __FILE__, .run = test_##title}; \
        test_register(&test);                                                       \
    }                                                                               \
    static void test_##title(void)

// Fails the test and leaves it, also from inside a helper. A test that checks nothing fails too.
#define CHECK(...) ((__VA_ARGS__) ? test_pass() : test_fail(__FILE__, __LINE__, #__VA_ARGS__))

// As CHECK, for two numbers at most `tolerance` apart. NaN is near nothing.
#define CHECK_NEAR(actual, expected, tolerance) \
    test_check_near(__FILE__, __LINE__, #actual, (double)(actual), (double)(expected), (double)(tolerance))

// Cleared before each test.
[[nodiscard]] Arena *test_scratch(void);

void test_register(Test *test);
void test_pass(void);
[[noreturn]] void test_fail(const char *file, int line, const char *claim);
void test_check_near(const char *file, int line, const char *expression, double actual, double expected,
                     double tolerance);
