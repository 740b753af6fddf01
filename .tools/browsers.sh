#!/usr/bin/env bash
# Makes sure that the named browsers can be driven by the tests: browsers.sh [chromium] [firefox] [webkit]
# As root on Debian it installs them. For anybody else it never changes the system, and says what to run.
source "$(dirname "$0")/common.sh"

# Mesa draws WebGL2 without a GPU.
MESA=(libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri)
XVFB=(xvfb xauth)

can_apt() { [ "$(id -u)" = 0 ] && have apt-get; }
has_mesa() { [ -d /usr/share/glvnd/egl_vendor.d ]; }
has_screen() { [ "$(uname)" != Linux ] || have xvfb-run; }

# apt_install WHAT PACKAGE...
apt_install() {
    can_apt || die "$1 is missing." "  Debian: sudo apt-get install ${*:2}" \
        "  Elsewhere: see \"Browsers\" in docs/building.md."
    say "installing $1 with apt-get (once; a few minutes)"
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 -o Dpkg::Use-Pty=0 \
        install --yes --no-install-recommends "${@:2}" >/dev/null
}

download_chromium() {
    say "there is no Chromium here; downloading Playwright's build into $1 (once; a few minutes)"
    PLAYWRIGHT_BROWSERS_PATH=$1 "$ROOT/tests/node_modules/.bin/playwright-core" install --no-shell chromium ||
        die "Chromium could not be downloaded. Do one of these:" \
            "  Debian: sudo apt-get install chromium ${MESA[*]}" \
            "  Elsewhere: install Chromium or Chrome, and set CHROMIUM to its path if it is not on PATH."
    PLAYWRIGHT_BROWSERS_PATH=$1 node -p \
        "require('$ROOT/tests/node_modules/playwright-core').chromium.executablePath()" >"$1/path"
    ln -s "$(cat "$1/path")" "$1/chromium"
}

ensure_chromium() {
    # A wrong CHROMIUM is reported by the tests, and never replaced by another browser.
    [ -n "${CHROMIUM:-}" ] && return
    if have chromium || have chromium-browser || have google-chrome || [ -d "/Applications/Google Chrome.app" ]; then
        if can_apt && ! has_mesa; then apt_install Mesa "${MESA[@]}"; fi
    elif can_apt && grep -qs '^ID=debian' /etc/os-release; then
        apt_install Chromium chromium fonts-dejavu-core "${MESA[@]}"
    else
        once chromium download_chromium
    fi
}

ensure_firefox() {
    { [ -n "${FIREFOX:-}" ] || have firefox || have firefox-esr; } && has_screen && return
    apt_install "Firefox, or the virtual screen that it needs," firefox-esr libgl1 "${XVFB[@]}" "${MESA[@]}"
}

ensure_webkit() {
    have WebKitWebDriver && has_screen && return
    apt_install "WebKit, or the virtual screen that it needs," webkit2gtk-driver "${XVFB[@]}" "${MESA[@]}"
}

for browser in "$@"; do
    case $browser in
    chromium | firefox | webkit) "ensure_$browser" ;;
    *) die "'$browser' is not chromium, firefox or webkit." ;;
    esac
done
