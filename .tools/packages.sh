#!/usr/bin/env bash
# Installs the npm packages of tests/package-lock.json, and links them at tests/node_modules.
source "$(dirname "$0")/common.sh"

NODE=20.10 # the first with --test-concurrency

have node && have npm && printf '%s\n' "$NODE" "$(node -p process.versions.node)" | sort -C -V ||
    die "Node.js $NODE or newer, with npm, is needed to bundle and test the page." \
        "  Get it from https://nodejs.org/en/download"

install_packages() {
    say "installing the bundler and the test tools with npm (once)"
    mkdir -p "$1"
    cp "$ROOT"/tests/package{,-lock}.json "$1"
    npm ci --prefix "$1" --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
}

name=npm-$(cksum <"$ROOT/tests/package-lock.json" | cut -d ' ' -f 1)
once "$name" install_packages
rm -rf "$ROOT/tests/node_modules"
ln -s "$TOOLS/$name/node_modules" "$ROOT/tests/node_modules"
