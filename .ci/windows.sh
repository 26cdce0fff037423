#!/usr/bin/env bash
# Makes the Windows package, and tries it and the suites that need no display under Wine.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/lib.sh"

readonly tools=x86_64-w64-mingw32 unzipped=$scratch/descargas/フロンティア
readonly system_dlls='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

# Ends only what runs in our own WINEPREFIX.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}

# wrap PROGRAM: prints a command that runs it under Wine.
wrap() {
    local -r wrapper=$scratch/run-${1##*/}
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$1" >"$wrapper"
    chmod +x "$wrapper"
    echo "$wrapper"
}

check_package() {
    local program imports
    mkdir -p "$unzipped"
    cmake -E chdir "$unzipped" cmake -E tar xf "$PWD/build/package/frontier-windows.zip"
    for program in frontier.exe frontier.com; do
        imports=$("$tools-objdump" -p "$unzipped/$program" | sed -n 's/.*DLL Name: //p')
        [[ -n $imports ]] || fail "no imports were found in $program"
        if grep -ivxE "($system_dlls)\.dll" <<<"$imports"; then
            fail "$program needs those DLLs, which are not the system's"
        fi
    done
    "$tools-objdump" -p "$unzipped/frontier.exe" >"$scratch/headers"
    grep -q 'Windows GUI' "$scratch/headers" || fail "a double-click would open a console"
    grep -qa PerMonitorV2 "$unzipped/frontier.exe" || fail "frontier.exe has no manifest"
    echo "frontier.exe is a windowed program, and needs only the system's DLLs"
}

# The sources that only Windows builds, and those with a part for it.
lint() {
    git grep -l --untracked -e _WIN32 -- '*.c' | cat - <(git ls-files -co --exclude-standard '*windows*.c') |
        grep -Ff <(grep -oP "\"file\": \"$PWD/\\K[^\"]*" build/windows/compile_commands.json) |
        xargs -n 4 -P "$jobs" clang-tidy --quiet -p build/windows --extra-arg=-Wno-unknown-warning-option \
            --extra-arg=-Qunused-arguments 2>&1 | sed '/ warnings\{0,1\} generated\.$/d'
    echo "clang-tidy passes the sources for Windows"
}

check_suites() {
    local -r labels='^(os|core|queries|tactics|formats|document|documents)$'
    local -a suites
    mapfile -t suites < <(ctest --test-dir build/windows --show-only --label-regex "$labels" |
        sed -n 's/^ *Test *#[0-9]*: //p')
    build build/windows "${suites[@]}"
    run_tests build/windows --label-regex "$labels" --timeout 300
}

# prints STATUS OUTPUT ERRORS COMMAND...: exactly those bytes, to a pipe and to a file.
prints() {
    local -i status=0
    "${@:4}" 2>"$scratch/errors" </dev/null | cat >"$scratch/output" || status=$?
    ((status == $1)) || fail "${*:4} ended with $status, not $1: $(<"$scratch/errors")"
    diff <(printf '%b' "$2") "$scratch/output" || fail "${*:4} printed another output"
    diff <(printf '%b' "$3") "$scratch/errors" || fail "${*:4} printed other errors"
}

check_commands() (
    local program
    cd "$WINEPREFIX/drive_c"
    echo 'S.G' >año.txt
    for program in "$unzipped"/frontier.{exe,com}; do
        rm -f '地 図.frontier'
        prints 0 'wrote C:\\地 図.frontier, 3 by 1 cells\n' '' wine "$program" convert año.txt 'C:\地 図.frontier'
        prints 2 '' 'frontier: 無い.txt: No such file or directory\n' wine "$program" info 無い.txt
        # A terminal becomes a console.
        script -qec "wine '$program' info 無い.txt" "$scratch/console" >/dev/null </dev/null &&
            fail "$program lost its exit status on a console"
        grep -q '無い.txt: No' "$scratch/console" || fail "$program printed this on a console: $(<"$scratch/console")"
    done
    quietly wine "$unzipped/frontier.exe" render '地 図.frontier' --size 400x300 --out 絵.png
    quietly wine "$unzipped/frontier.exe" render '地 図.frontier' --size 400x300 --out 絵.gif
    [[ $(file -b 絵.png) == 'PNG image data, 400 x 300'* && $(file -b 絵.gif) == GIF*'400 x 300' ]] ||
        fail "render did not write its pictures"
    echo "the commands print UTF-8 to a pipe, a file and a console"
)

exported() {
    "$tools-objdump" -p "$1" | sed -n '/Name Pointer\] Table/,/^$/s/^\t.* //p'
}

check_libraries() {
    local -r prefix=$scratch/prefix
    local -ra cross=(--toolchain "$(bash .ci/cross.sh windows)/toolchain.cmake" -DCMAKE_PREFIX_PATH="$prefix")
    local core example
    quietly cmake -S . -B "$scratch/libraries" "${cross[@]}" -DCMAKE_BUILD_TYPE=None -DFRONTIER_APP=OFF -DFRONTIER_IO=ON
    build "$scratch/libraries"
    quietly cmake --install "$scratch/libraries" --prefix "$prefix"
    core=$(public_functions "$prefix/include" frontier.h)
    exports_exactly libfrontier.dll "$core" "$(exported "$prefix/bin/libfrontier.dll")"
    exports_exactly libfrontier-io.dll "$(public_functions "$prefix/include" io.h | comm -23 - <(echo "$core"))" \
        "$(exported "$prefix/bin/libfrontier-io.dll")"
    for example in game ranges; do
        quietly cmake -S "tests/embedding/$example" -B "$scratch/$example" "${cross[@]}"
        build "$scratch/$example"
    done
    "$tools-gcc" tests/embedding/game/game.c -I "$prefix/include" "$prefix/lib/libfrontier.dll.a" \
        -o "$prefix/bin/game.exe"
    for example in "$scratch/game/game.exe" "$prefix/bin/game.exe"; do
        wine "$example" | diff --strip-trailing-cr tests/embedding/game/output.txt -
    done
    quietly wine "$scratch/ranges/ranges.exe" tests/embedding/ranges/ford.frontier
    echo "a game runs with the static library and with the DLL, and another with frontier::io"
}

./dev need windows wine lint
trap 'stop_wine; rm -rf "$scratch"' EXIT
bash .ci/package-windows.sh -DFRONTIER_TESTS=ON -DFRONTIER_WERROR=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
check_package
lint

# Wine's own processes keep the output of whoever starts them, so a pipe would never close.
mkdir "$WINEPREFIX"
wineserver --persistent
quietly wineboot --init

check_suites
check_commands
check_conformance "$(wrap "$unzipped/frontier.exe")"
check_libraries

build build/windows window_locate
stop_wine
bash tests/window/wine.sh "$(wrap "$unzipped/frontier.exe")" \
    "$(wrap "$PWD/build/windows/tests/window/window_locate.exe")"
echo "the window paints, saves over a file, recovers after a kill, and follows its source"
