#!/usr/bin/env bash
# Finds or installs Emscripten, and prints the make variables that describe it.
# EMSCRIPTEN_FROM=path, conda or emsdk forces a route.
source "$(dirname "$0")/common.sh"

EMSCRIPTEN=4.0.9
# conda-forge's Emscripten comes with binaryen 117, which cannot link it at -O2 or above.
BINARYEN=121

path_version() {
    local version
    have emcc && version=$(emcc -dumpversion 2>/dev/null) && echo "${version%%-*}"
}

# Only the pinned version has been tried, so another is used only when it is asked for.
choose_route() {
    if [ "$(path_version)" = "$EMSCRIPTEN" ]; then echo path && return; fi
    if have emcc; then
        say "the emcc on PATH is not $EMSCRIPTEN, so it is passed over (EMSCRIPTEN_FROM=path takes a newer one)"
    fi
    if have micromamba; then echo conda; else echo emsdk; fi
}

# Exports a variable both here and to make's recipes.
share() {
    export "$1=$2"
    echo "export $1 := $2"
}

use_path() {
    printf '%s\n' "$EMSCRIPTEN" "$(path_version)" | sort -C -V ||
        die "there is no emcc $EMSCRIPTEN or newer on PATH."
    emcc=$(command -v emcc)
}

use_conda() {
    have micromamba || die "micromamba is missing. See https://mamba.readthedocs.io for how to install it."
    once "emscripten-$EMSCRIPTEN" conda_install "emscripten=$EMSCRIPTEN"
    once "binaryen-$BINARYEN" conda_install "binaryen=$BINARYEN"
    share EM_BINARYEN_ROOT "$TOOLS/binaryen-$BINARYEN"
    # The system libraries that the package ships break source maps, so they are built afresh here.
    share EM_CACHE "$TOOLS/emscripten-cache-conda"
    # The package's bin/ stays off PATH, where it would shadow node, python and ld.
    share EMSDK_PYTHON "$TOOLS/emscripten-$EMSCRIPTEN/bin/python3"
    emcc=$TOOLS/emscripten-$EMSCRIPTEN/lib/emscripten-$EMSCRIPTEN/emcc
}

install_emsdk() {
    need git git "to fetch the Emscripten SDK"
    need python3 python3 "to run the Emscripten SDK"
    say "installing the Emscripten SDK $EMSCRIPTEN into $1 (once; a few minutes)"
    git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$EMSCRIPTEN" \
        https://github.com/emscripten-core/emsdk.git "$1" &&
        "$1/emsdk" install "$EMSCRIPTEN" && "$1/emsdk" activate "$EMSCRIPTEN" ||
        die "the Emscripten SDK could not be installed. Check the network, or do one of these:" \
            "  put emcc $EMSCRIPTEN on PATH: https://emscripten.org/docs/getting_started" \
            "  install micromamba, to get it from conda-forge: https://mamba.readthedocs.io"
}

use_emsdk() {
    once "emsdk-$EMSCRIPTEN" install_emsdk
    share EM_CONFIG "$TOOLS/emsdk-$EMSCRIPTEN/.emscripten"
    emcc=$TOOLS/emsdk-$EMSCRIPTEN/upstream/emscripten/emcc
}

route=${EMSCRIPTEN_FROM:-$(choose_route)}
case $route in
path | conda | emsdk) "use_$route" ;;
*) die "EMSCRIPTEN_FROM is '$route'. It must be path, conda or emsdk." ;;
esac

# Compiling with Emscripten's clang directly saves starting Python for each file, and lets ccache work.
target_flags=$("$emcc" -Wno-version-check --cflags)
llvm=$("$(dirname "$emcc")/em-config" LLVM_ROOT)
# On a first run this installs the system headers, which clang alone would not.
"$emcc" -Wno-version-check -E -x c /dev/null >/dev/null
echo "EMCC := $emcc"
echo "CLANG := $llvm/clang"
echo "TARGET_FLAGS := $target_flags"
