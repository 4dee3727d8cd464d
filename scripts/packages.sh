# shellcheck shell=bash
# Shared by the scripts: the Debian packages that Carom needs, and how to get them and build it.
# All that it says goes to standard error, so a report on standard output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # read by the scripts that source this file
{
    game_packages=(gcc libc6-dev meson ninja-build pkg-config libsdl2-dev libsdl2-ttf-dev
        libsdl2-image-dev libjansson-dev libexpat1-dev zlib1g-dev libgif-dev libfontconfig-dev
        fonts-inter fonts-jetbrains-mono)
    test_packages=(libcmocka-dev xvfb xauth xdotool x11-xkb-utils jq locales libgl1-mesa-dri libegl1 libgl1
        fonts-dejavu-core x11-utils python3-jsonschema imagemagick)
    windows_packages=(gcc libc6-dev meson ninja-build pkg-config gcc-mingw-w64-x86-64-win32
        g++-mingw-w64-x86-64-win32 zip jq)
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs whichever of the named packages are missing. With no apt it names them and carries on,
# since they may well be there under other names.
require_packages() {
    if ! has_apt; then
        echo "There is no apt here. Carom needs these packages, by their Debian names: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # Standard input may be a script meant for the game.
    {
        "${as_root[@]}" apt-get update -qq || echo "Trying with the package lists as they are."
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

# Usage: configure FOLDER [MESON_OPTION...]. Silent unless it fails.
configure() {
    local folder=$1 log
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        log=$(meson setup "$folder" "$root" "$@" 2>&1 </dev/null)
    elif (($# > 0)); then
        log=$(meson configure "$folder" "$@" 2>&1 </dev/null)
    fi || {
        echo "$log" >&2
        return 1
    }
}

# Usage: compile FOLDER [TARGET...]. Silent unless it fails.
compile() {
    local log
    log=$(ninja -C "$@" 2>&1 </dev/null) || {
        echo "$log" >&2
        return 1
    }
}
