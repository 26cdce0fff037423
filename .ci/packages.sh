# shellcheck shell=bash
# The packages behind each job of ./dev, and `need GROUP...`, which installs those that are missing.

# packages MANAGER GROUP
packages() {
    case $1:$2 in
    apt-get:app) echo gcc libc6-dev make cmake pkgconf libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libjansson-dev \
        libexpat1-dev zlib1g-dev libzstd-dev nettle-dev libgif-dev libcsv-dev ;;
    apt-get:test) echo check xvfb xdotool ;;
    apt-get:bench) echo g++ libtcod-dev libboost-graph-dev ;;
    apt-get:lint) echo clang clang-format clang-tidy libclang-rt-dev shellcheck ;;
    apt-get:ci) echo python3 git g++ gcovr gcc-mingw-w64-x86-64 dpkg-dev file ;;
    dnf:app) echo gcc make cmake pkgconf-pkg-config SDL2-devel SDL2_ttf-devel SDL2_image-devel jansson-devel \
        expat-devel zlib-devel libzstd-devel nettle-devel giflib-devel libcsv-devel ;;
    dnf:test) echo check-devel xorg-x11-server-Xvfb xdotool ;;
    dnf:bench) echo gcc-c++ boost-devel ;;
    dnf:lint) echo clang clang-tools-extra compiler-rt ShellCheck ;;
    pacman:app) echo gcc make cmake pkgconf sdl2-compat sdl2_ttf sdl2_image jansson expat zlib zstd nettle giflib ;;
    pacman:test) echo check xorg-server-xvfb xdotool ;;
    pacman:bench) echo boost ;;
    pacman:lint) echo clang compiler-rt shellcheck ;;
    brew:app) echo cmake pkgconf sdl2 sdl2_ttf sdl2_image jansson expat zstd nettle giflib libcsv ;;
    brew:test) echo check ;;
    brew:bench) echo libtcod boost ;;
    brew:lint) echo llvm shellcheck ;;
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
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

need() {
    local manager group package
    local -a missing=()
    for manager in apt-get dnf pacman brew ""; do
        if [[ -z $manager ]] || command -v "$manager" >/dev/null; then break; fi
    done
    if [[ -z $manager ]]; then
        echo "dev: no known package manager; on Debian this would need: $(for group; do packages apt-get "$group"; done)" >&2
        return
    fi
    for group; do
        for package in $(packages "$manager" "$group"); do
            is_installed "$manager" "$package" || missing+=("$package")
        done
    done
    ((${#missing[@]} > 0)) || return 0
    echo "dev: installing with $manager: ${missing[*]}" >&2
    case $manager in
    apt-get)
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
    esac >&2
}
