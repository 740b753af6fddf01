#!/usr/bin/env bash
# Fetches the headers of cglm and stb_image, and prints the make variable that names their folder.
# LIBRARIES_FROM=debian or upstream forces a route.
source "$(dirname "$0")/common.sh"

# The versions in Debian 12.
CGLM_TAG=v0.8.8
STB_COMMIT=8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55

# Unpacking needs no root. /usr/include itself cannot be used: the host's libc would shadow Emscripten's.
fetch_debian() {
    have apt-get && have dpkg || return
    apt-get -qq download libcglm-dev libstb-dev 2>/dev/null || return
    for package in *.deb; do dpkg -x "$package" debian || return; done
    cp -R debian/usr/include/{cglm,stb} "$1"
}

# git_fetch URL REVISION FOLDER
git_fetch() {
    git init --quiet "$3" && git -C "$3" fetch --quiet --depth 1 "$1" "$2" &&
        git -C "$3" checkout --quiet FETCH_HEAD
}

fetch_upstream() {
    need git git "to fetch cglm and stb_image"
    git_fetch https://github.com/recp/cglm.git "$CGLM_TAG" cglm &&
        git_fetch https://github.com/nothings/stb.git "$STB_COMMIT" stb &&
        mkdir -p "$1/stb" && cp -R cglm/include/cglm "$1" && cp stb/stb_image.h "$1/stb"
}

install_headers() {
    mkdir -p "$1/download"
    cd "$1/download"
    for route in ${LIBRARIES_FROM:-debian upstream}; do
        say "fetching cglm and stb_image ($route)"
        if "fetch_$route" "$1"; then rm -rf "$1/download" && return; fi
    done
    die "cglm and stb_image could not be fetched. Check the network." \
        "  On Debian or Ubuntu, run 'sudo apt-get update' and try again."
}

case ${LIBRARIES_FROM:-debian} in
debian | upstream) folder=headers${LIBRARIES_FROM:+-$LIBRARIES_FROM} ;;
*) die "LIBRARIES_FROM is '$LIBRARIES_FROM'. It must be debian or upstream." ;;
esac
once "$folder" install_headers
echo "LIBRARY_HEADERS := $TOOLS/$folder"
