#!/usr/bin/env bash
# Draws assets/species.png from assets/species/. The PNG is committed, so a build needs neither program.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
cd "$ROOT"

need rsvg-convert librsvg2-bin "to render the atlas"
need pngquant pngquant "to compress the atlas"

mkdir -p build
node assets/atlas.js >build/species.svg
# A palette makes the file a quarter of the size, and dithering hides its bands.
rsvg-convert build/species.svg | pngquant --floyd=0.8 --speed 1 --strip 256 - >build/species.png
mv build/species.png assets/species.png
echo "  atlas    assets/species.png ($(($(wc -c <assets/species.png) / 1000)) kB)"
