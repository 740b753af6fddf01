# Builds Cellula into one file, dist/index.html. `make help` lists the targets; docs/building.md says more.

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all
.PHONY: all run wasm atlas fonts test test-unit test-node test-browser test-long sanitize fuzz playthrough saves bench \
        bench-browser bench-peers test-browsers itch sheet chromium lint format clean help FORCE

find = $(sort $(shell find $(wildcard $1) /dev/null -type f -name '$2'))
GOALS := $(or $(MAKECMDGOALS),all)
CORES := $(shell getconf _NPROCESSORS_ONLN)

# One goal gets every core. Several, as in `make clean test`, run in order.
ifeq ($(MAKELEVEL)/$(words $(GOALS)),0/1)
MAKEFLAGS += --jobs=$(CORES)
endif

# ---- Tools. The scripts in .tools/ install what is missing, and make then reads what they print. ----

ifneq ($(filter-out help clean,$(GOALS)),)
include build/tools/compiler.mk build/tools/libraries.mk
endif
ifneq ($(filter lint format,$(GOALS)),)
include build/tools/linters.mk
endif

# Sets a tool up again, once, when it has gone or another route is asked for.
renew = $(if $(MAKE_RESTARTS)$(filter-out 0,$(MAKELEVEL)),,$(if $(and $(wildcard $1),$(if $2,,kept)),,FORCE))
build/tools/compiler.mk: $(call renew,$(EMCC),$(EMSCRIPTEN_FROM))
build/tools/libraries.mk: $(call renew,$(LIBRARY_HEADERS),$(LIBRARIES_FROM))
build/tools/linters.mk: $(call renew,$(CLANG_TIDY),)

build/tools/%.mk: .tools/%.sh .tools/common.sh
	@mkdir -p $(@D)
	@$< > $@

PACKAGES := build/tools/packages
NPM_BIN := tests/node_modules/.bin

$(PACKAGES): tests/package-lock.json .tools/packages.sh $(if $(wildcard $(NPM_BIN)),,FORCE)
	@mkdir -p $(@D)
	@.tools/packages.sh
	@touch $@

chromium: $(PACKAGES) ## Find or install the Chromium that the tests drive
	@.tools/browsers.sh chromium

# In depend mode ccache reads clang's own list of inputs, which alone includes the files of #embed.
CCACHE ?= $(shell command -v ccache)
export CCACHE_DEPEND := 1
export CCACHE_NOHASHDIR := 1
export QUICK

# ---- The wasm. VARIANT is release, or sanitize in the make that `sanitize` and `fuzz` start. ----

VARIANT := release
OUT := build/$(VARIANT)
WASM := $(OUT)/cellula.mjs
export CELLULA_BUILD := $(OUT)

SOURCES := $(call find,src,*.c)
UNIT_SOURCES := $(call find,tests/unit,*.c)
OBJECTS := $(SOURCES:%.c=$(OUT)/%.o)
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(OUT)/%.o)

# No fast-math, fused multiply-add or relaxed SIMD: every machine must compute the same bits.
C_FLAGS := $(TARGET_FLAGS) -std=c23 -msimd128 -ffp-contract=off \
           -Wall -Wextra -Wshadow -Wconversion -Wdouble-promotion -Wno-missing-braces -Werror \
           -Isrc --embed-dir=. -isystem $(LIBRARY_HEADERS) -isystem $(LIBRARY_HEADERS)/stb
LINK_FLAGS := -Wno-version-check -msimd128 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 \
              -sGL_ENABLE_GET_PROC_ADDRESS=0 -sFILESYSTEM=0 -sSTACK_SIZE=1MB \
              -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB
MODULE_FLAGS := --no-entry -sMODULARIZE -sEXPORT_ES6 -sEXPORTED_FUNCTIONS=_malloc,_free \
                -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8
# Below -O2 the link skips wasm-opt, which is most of its time. The objects are optimised either way.
FAST_LINK := -O1 --profiling-funcs

ifeq ($(VARIANT),sanitize)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
COMPILE := $(C_FLAGS) -O1 -g $(SANITIZERS)
# ASan holds freed blocks back, so the largest games need more memory than they do in the page.
SANITIZED_LINK := $(LINK_FLAGS) -O1 -gsource-map $(SANITIZERS) -sENVIRONMENT=node -sMAXIMUM_MEMORY=2GB
LINK_UNIT := $(SANITIZED_LINK) -sEXIT_RUNTIME
LINK_GAME := $(SANITIZED_LINK) $(MODULE_FLAGS) --pre-js .tools/sanitize-pre.js
else
COMPILE := $(C_FLAGS) -O3
LINK_UNIT := $(LINK_FLAGS) $(FAST_LINK) -sENVIRONMENT=node -sEXIT_RUNTIME
# The glue for the web runs under node too, because it is handed its wasm and so loads no file.
# Naming workers keeps it from assuming that there is a document.
LINK_GAME := $(LINK_FLAGS) $(if $(QUICK),$(FAST_LINK),-O3) -sENVIRONMENT=web,worker $(MODULE_FLAGS)
endif

# Rewrites a note only when its text changes, so that new flags or a deleted file cause a rebuild.
note = @mkdir -p $(@D); echo '$1' | cmp -s - $@ || echo '$1' > $@

$(OUT)/compile.note: FORCE
	$(call note,$(CLANG) $(COMPILE))
$(OUT)/game.note: FORCE
	$(call note,$(LINK_GAME) $(OBJECTS))
$(OUT)/unit.note: FORCE
	$(call note,$(LINK_UNIT) $(OBJECTS) $(UNIT_OBJECTS))

$(OUT)/%.o: %.c $(OUT)/compile.note
	@echo '  compile  $<'
	@mkdir -p $(@D)
	@$(CCACHE) $(CLANG) $(COMPILE) -MMD -MP -c $< -o $@

$(WASM): $(OBJECTS) $(OUT)/game.note
	@echo '  link     $(@:.mjs=.wasm)'
	@$(EMCC) $(LINK_GAME) $(OBJECTS) -o $@

$(OUT)/unit.cjs: $(OBJECTS) $(UNIT_OBJECTS) $(OUT)/unit.note
	@echo '  link     $(@:.cjs=.wasm)'
	@$(EMCC) $(LINK_UNIT) $(OBJECTS) $(UNIT_OBJECTS) --oformat=js -o $@

-include $(OBJECTS:.o=.d) $(UNIT_OBJECTS:.o=.d)

# ---- The page ----

PAGE := dist/index.html

$(PAGE): $(WASM) $(call find,web assets,*) .tools/bundle.mjs $(PACKAGES)
	@node .tools/bundle.mjs $(OUT) $@

all: $(PAGE) ## Build dist/index.html. QUICK=1 links faster and does not minify

run: $(PAGE) ## Build the game and open it
	@.tools/open.sh $(PAGE)

wasm: $(WASM) ## Build only the wasm, which is all that the node harness needs

atlas: ## Redraw assets/species.png from its sources
	@.tools/atlas.sh

fonts: ## Cut the typefaces in assets/fonts from their packages again
	@.tools/fonts.sh

itch: $(PAGE) chromium ## Write the zip, the cover and the screenshots for itch.io to dist/itch
	$(if $(QUICK),$(error A QUICK page is not for publishing))
	@node .tools/itch/main.mjs $(PAGE) dist/itch

sheet: $(PAGE) chromium ## Draw the starters, champions and scribbles at work, into dist/sheet.png
	@node .tools/sheet/main.mjs dist/sheet.png

# ---- Tests. ONLY=text keeps the unit tests, or the test files, whose names hold that text. ----

test_files = $(or $(call find,tests/$1,*$(ONLY)*.test.js),$(error No file matches tests/$1/*$(ONLY)*.test.js))
NODE_TEST := node --test --test-reporter=spec

test: ## Run the unit, node and browser tests
	@$(MAKE) test-unit
	@$(MAKE) test-node
	@$(MAKE) test-browser

test-unit: $(OUT)/unit.cjs ## Run the C tests in tests/unit
	@node $< $(ONLY)

test-node: $(WASM) $(PACKAGES) ## Run the harness tests in tests/node
	@$(NODE_TEST) --test-concurrency=$(CORES) $(call test_files,node)

test-browser: $(PAGE) chromium ## Run the tests in tests/browser on the built page, in Chromium
	@$(NODE_TEST) --test-concurrency=1 $(call test_files,browser)

test-long: $(PAGE) chromium ## Run the whole-story bots and the soaks in tests/long
	@$(NODE_TEST) --test-concurrency=$(CORES) $(call test_files,long)

# Without a GPU, Firefox has WebGL only on an X display, even when headless. WebKit always needs one.
test-browsers: $(PAGE) ## Run the tests in tests/engines in Chromium, Firefox and WebKit
	@.tools/browsers.sh chromium firefox webkit
	@$$(command -v xvfb-run && echo --auto-servernum) $(NODE_TEST) --test-concurrency=1 $(call find,tests/engines,*.test.js)

sanitize: ## Run the unit and node tests under ASan and UBSan
	@$(MAKE) VARIANT=sanitize test-unit
	@$(MAKE) VARIANT=sanitize test-node

fuzz: ## Run the fuzzer on the sanitized build
	@$(MAKE) VARIANT=sanitize wasm
	@CELLULA_BUILD=build/sanitize node tests/fuzz.js $(ARGS)

playthrough: $(WASM) ## Let the bot play the story. SEED=n picks the world
	@node tests/playthrough.js

saves: $(WASM) ## Let the bot write any save that tests/saves lacks
	@node tests/make-saves.js

bench: $(WASM) ## Run the benchmarks in tests/bench under node
	@for file in $(call find,tests/bench,*$(ONLY)*.bench.js); do node $$file $(ARGS) || exit; done

build/peers/installed: tests/bench/peers/package-lock.json
	@echo '  install  Box2D and Rapier, with npm'
	@mkdir -p $(@D)
	@cp $< $(<D)/package.json $(@D)
	@npm ci --prefix $(@D) --ignore-scripts --no-audit --no-fund --loglevel=error
	@ln -sfn ../../../$(@D)/node_modules $(<D)/node_modules
	@touch $@

bench-peers: $(WASM) build/peers/installed ## Compare the solver with Box2D and Rapier, which takes minutes
	@node tests/bench/peers/compare.js $(ARGS)

bench-browser: $(PAGE) chromium ## Measure the frame rate in Chromium
	@node tests/bench/browser.js $(ARGS)

# ---- Style. FILES='a.c b.js' narrows both targets to those files. ----

FILES := $(call find,src shaders web .tools $(filter-out tests/node_modules,$(wildcard tests/* assets/*)),*)
C_FILES := $(filter %.c %.h %.glsl %.vert %.frag,$(FILES))
JS_FILES := $(filter-out %-lock.json,$(filter %.js %.mjs %.ts %.css %.json,$(FILES)))
TIDY_STAMPS := $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(FILES)))

# The object stands for the source and every header that it includes.
build/tidy/%.ok: $(OUT)/%.o .clang-tidy
	@echo '  tidy     $*.c'
	@$(CLANG_TIDY) --quiet $*.c -- $(C_FLAGS) -resource-dir=$$($(CLANG) -print-resource-dir) -fno-caret-diagnostics
	@mkdir -p $(@D)
	@touch $@

lint: $(TIDY_STAMPS) $(PACKAGES) ## Check with clang-format, clang-tidy, Biome and tsc
	@$(if $(C_FILES),$(CLANG_FORMAT) --dry-run --Werror $(C_FILES))
	@$(if $(JS_FILES),$(NPM_BIN)/biome check --error-on-warnings $(JS_FILES))
	@$(if $(filter web/%,$(JS_FILES)),$(NPM_BIN)/tsc --project web)

format: $(PACKAGES) ## Rewrite the sources in the project's style
	@$(if $(C_FILES),$(CLANG_FORMAT) -i $(C_FILES))
	@$(if $(JS_FILES),$(NPM_BIN)/biome check --write --linter-enabled=false $(JS_FILES))

clean: ## Delete what was built. The tools stay
	rm -rf build dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile
