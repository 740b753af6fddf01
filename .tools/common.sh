# What the set-up scripts share: where tools live, how to report, and how to install exactly once.
# shellcheck shell=bash
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Outside the checkout, so that clones share one toolchain and `make clean` keeps it.
TOOLS=${CELLULA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cellula}
mkdir -p "$TOOLS"

say() { echo "set-up: $*" >&2; }
die() { printf '%s\n' "set-up: $1" "${@:2}" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# need PROGRAM DEBIAN_PACKAGE PURPOSE
need() {
    have "$1" || die "$1 is missing. It is needed $3." \
        "  Debian or Ubuntu: sudo apt-get install $2" "  Elsewhere: install it and put it on PATH."
}

# once NAME COMMAND...: runs `COMMAND... $TOOLS/NAME` to fill that folder, unless an earlier run finished.
# Parallel builds wait for each other, and an interrupted install starts again from nothing.
once() {
    local folder=$TOOLS/$1
    shift
    [ -e "$folder/.ready" ] && return
    (
        if have flock; then flock 9; fi
        [ -e "$folder/.ready" ] && exit
        rm -rf "$folder"
        "$@" "$folder" >&2
        touch "$folder/.ready"
    ) 9>"$folder.lock"
}

# conda_install PACKAGE=VERSION FOLDER
conda_install() {
    say "installing $1 from conda-forge into $2 (once; up to a few minutes)"
    micromamba create --yes --quiet --root-prefix "$TOOLS/mamba" --prefix "$2" \
        --override-channels --channel conda-forge "$1"
}
