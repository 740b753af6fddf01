#!/usr/bin/env bash
# Opens a page in the default browser, or prints its address where there is no display.
set -eu
page=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")

if [ "$(uname)" = Darwin ]; then
    open "$page" && exit
elif command -v wslview >/dev/null; then
    wslview "$page" && exit
elif [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && command -v xdg-open >/dev/null; then
    xdg-open "$page" && exit
fi
echo "Cellula is built. Open this file in a browser: $page"
