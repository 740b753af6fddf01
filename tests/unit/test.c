// Runs every registered test, or those whose name or file holds the first argument.
#include "test.h"
#include "physics/physics.h"
#include "world/core/habitat.h"

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

static Test *first_test;
static Test **list_end = &first_test;
static jmp_buf leave_test;
static bool has_checked;
static Arena *scratch;

Arena *test_scratch(void) { return scratch; }

void test_register(Test *test) {
    *list_end = test;
    list_end = &test->next;
}

void test_pass(void) { has_checked = true; }

void test_fail(const char *file, int line, const char *claim) {
    printf("%s:%d: not true: %s\n", file, line, claim);
    longjmp(leave_test, 1);
}

void test_check_near(const char *file, int line, const char *expression, double actual, double expected,
                     double tolerance) {
    test_pass();
    if (fabs(actual - expected) <= tolerance) return;
    char claim[256];
    snprintf(claim, sizeof claim, "%s (%.9g) is within %g of %.9g", expression, actual, tolerance, expected);
    test_fail(file, line, claim);
}

static bool passes(const Test *test) {
    has_checked = false;
    arena_clear(scratch);
    if (setjmp(leave_test)) return false;
    test->run();
    if (!has_checked) printf("%s: the test checked nothing\n", test->file);
    return has_checked;
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : "";
    scratch = arena_new(tick_scratch_bytes(PHYSICS_MAX_BODIES));
    int passed = 0;
    int failed = 0;
    for (const Test *test = first_test; test; test = test->next) {
        if (!strstr(test->name, only) && !strstr(test->file, only)) continue;
        bool ok = passes(test);
        printf("%s %s\n", ok ? "ok  " : "FAIL", test->name);
        passed += ok;
        failed += !ok;
    }
    if (passed + failed == 0) printf("No test matches '%s'\n", only);
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0 || passed == 0;
}
