# shellcheck shell=bash
# The packages behind each job of ./dev, and `need GROUP...`, which installs those that are missing.

# packages MANAGER GROUP
packages() {
    case $1:$2 in
    apt-get:app) echo gcc libc6-dev make cmake gettext pkgconf libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev \
        libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev nettle-dev libgif-dev libcsv-dev \
        libdecor-0-plugin-1-cairo ;;
    apt-get:test) echo python3 check xvfb xdotool x11-xkb-utils ;;
    apt-get:bench) echo g++ libtcod-dev libboost-graph-dev ;;
    apt-get:lint) echo clang clang-format clang-tidy libclang-rt-dev shellcheck mypy ;;
    apt-get:package) echo dpkg-dev file ;;
    apt-get:ci) echo python3 git g++ ccache valgrind gcovr librsvg2-bin groff-base desktop-file-utils shared-mime-info ;;
    apt-get:web) echo gettext make cmake pkgconf dpkg-dev emscripten python3 fonttools ;;
    apt-get:browser) echo chromium clang-tidy ;;
    apt-get:windows) echo gcc gettext make cmake pkgconf dpkg-dev gcc-mingw-w64-x86-64 ;;
    apt-get:wine) echo wine wine64 xvfb xdotool file python3 git ;;
    dnf:app) echo gcc make cmake gettext pkgconf-pkg-config SDL2-devel SDL2_ttf-devel SDL2_image-devel jansson-devel \
        expat-devel zlib-devel libzstd-devel nettle-devel giflib-devel libcsv-devel ;;
    dnf:test) echo python3 check-devel xorg-x11-server-Xvfb xdotool setxkbmap ;;
    dnf:bench) echo gcc-c++ boost-devel ;;
    dnf:lint) echo clang clang-tools-extra compiler-rt ShellCheck python3-mypy ;;
    dnf:ci | pacman:ci | brew:ci) echo ccache ;;
    pacman:app) echo gcc make cmake gettext pkgconf sdl2-compat sdl2_ttf sdl2_image jansson expat zlib zstd nettle giflib ;;
    pacman:test) echo python check xorg-server-xvfb xdotool xorg-setxkbmap ;;
    pacman:bench) echo boost ;;
    pacman:lint) echo clang compiler-rt shellcheck mypy ;;
    brew:app) echo cmake gettext pkgconf sdl2-compat sdl2_ttf sdl2_image jansson expat zstd nettle giflib libcsv ;;
    brew:test) echo check ;;
    brew:bench) echo libtcod boost ;;
    brew:lint) echo llvm shellcheck mypy ;;
    esac
}

# unpackaged MANAGER GROUP: the header and the name of a library that the system's own repositories may lack.
unpackaged() {
    case $1:$2 in
    pacman:app) echo csv.h libcsv ;;
    pacman:bench | dnf:bench) echo libtcod.h libtcod ;;
    esac
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$2" 2>/dev/null) =~ (^|[[:space:]])installed ]] ;;
    dnf) rpm -q --whatprovides "$2" >/dev/null ;;
    pacman) pacman -T "$2" >/dev/null ;;
    brew) brew list --versions "$2" >/dev/null ;;
    esac
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "dev: there is no sudo; install those packages as root, then try again" >&2
        exit 2
    fi
}

# install_packages MANAGER PACKAGE...
install_packages() {
    echo "dev: installing with $1: ${*:2}"
    case $1 in
    apt-get)
        as_root apt-get update -qq || echo "dev: some package lists could not be refreshed; trying with the rest"
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${@:2}"
        ;;
    dnf) as_root dnf install -y "${@:2}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${@:2}" ;;
    brew) brew install "${@:2}" ;;
    esac
}

# require_unpackaged MANAGER GROUP
require_unpackaged() {
    local header library
    read -r header library <<<"$(unpackaged "$1" "$2")"
    if [[ -n $header ]] && ! "${CC:-cc}" -E -x c - <<<"#include <$header>" >/dev/null 2>&1; then
        echo "dev: $library is missing (there is no $header), and $1's own repositories may not have it." \
            "Install it from a community repository (on Arch, the AUR) or from its source, then try again." >&2
        exit 2
    fi
}

need() {
    local manager group package
    local -a missing=()
    for group; do
        if [[ -z $(packages apt-get "$group") ]]; then
            echo "dev: there is no group of packages called $group" >&2
            exit 2
        fi
    done
    for manager in apt-get dnf pacman brew ""; do
        if [[ -z $manager ]] || command -v "$manager" >/dev/null; then break; fi
    done
    if [[ -z $manager ]]; then
        echo "dev: no known package manager; on Debian this would need:" >&2
        for group; do packages apt-get "$group" >&2; done
        return
    fi
    for group; do
        for package in $(packages "$manager" "$group"); do
            is_installed "$manager" "$package" || missing+=("$package")
        done
    done
    if ((${#missing[@]} > 0)); then install_packages "$manager" "${missing[@]}" >&2; fi
    for group; do require_unpackaged "$manager" "$group"; done
}
