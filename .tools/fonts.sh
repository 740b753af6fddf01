#!/usr/bin/env bash
# Cuts the typefaces in assets/fonts/ from their npm packages. The files are committed, so a build needs none.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

PACKAGES=(inter-ui@4.1.1 @expo-google-fonts/alegreya@0.4.2 subset-font@2.9.0)

install_packages() {
    npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel=error "${PACKAGES[@]}"
}

name=fonts-$(cksum <<<"${PACKAGES[*]}" | cut -d ' ' -f 1)
once "$name" install_packages
node "$ROOT/.tools/subset-fonts.mjs" "$TOOLS/$name/node_modules" "$ROOT/assets/fonts"
