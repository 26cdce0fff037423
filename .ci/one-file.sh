#!/usr/bin/env bash
# Tries frontier.c and frontier.h as a game would. The benchmark to compare with comes from `./dev bench`'s build.
# shellcheck source=.ci/lib.sh
source "$(dirname "$0")/lib.sh"

readonly files=$PWD/build/package/library tree=$scratch/tree

check_first_program() {
    local -r folder=$scratch/first
    local promised
    mkdir "$folder"
    cp "$files"/frontier.[ch] "$folder"
    awk '/^```/ && inside { exit } inside; /^```c$/ { inside = 1 }' README.md >"$folder/first.c"
    promised=$(awk -F '`' '/^It prints `/ { print $2; exit }' README.md)
    (cd "$folder" && cc first.c frontier.c)
    [[ -n $promised && $("$folder/a.out") == "$promised" ]] || fail "the README's first program does not print: $promised"
    echo "the README's first program builds with cc first.c frontier.c, and prints what it should"
}

check_header() {
    local compiler
    for compiler in "gcc -xc -std=c11" "clang -xc -std=c11" "g++ -xc++ -std=c++11" "clang++ -xc++ -std=c++20"; do
        $compiler -Wall -Wextra -Wpedantic -Wconversion -Werror -fsyntax-only -I "$files" - <<<'#include "frontier.h"' ||
            fail "frontier.h does not stand alone under $compiler"
    done
    echo "frontier.h compiles alone as C and as C++"
}

# A copy of the project whose core is the two files, so that its warnings, suites and benchmark apply to them.
make_tree() {
    mkdir "$tree"
    cp -r CMakeLists.txt README.md docs include src tests "$tree"
    find "$tree/src/core" -name '*.c' -delete
    cp "$files"/frontier.[ch] "$tree/src/core"
}

# check_object COMPILER [CMAKE OPTIONS]
check_object() {
    local -r folder=$tree/$1 library=$tree/$1/src/core/libfrontier.a
    quietly cmake -S "$tree" -B "$folder" -DCMAKE_C_COMPILER="$1" -DFRONTIER_APP=OFF -DFRONTIER_SHARED=OFF \
        -DFRONTIER_TESTS=ON -DFRONTIER_WERROR=ON "${@:2}"
    build "$folder" core_determinism tactics_determinism
    quietly run_tests "$folder" --tests-regex '_determinism$'
    exports_exactly frontier.c "$(public_functions include frontier.h)" \
        "$(nm --extern-only --defined-only --just-symbols "$library")"
    quietly "$1" -shared -Wl,--no-undefined,--whole-archive "$library" -Wl,--no-whole-archive -o "$scratch/alone.so"
    echo "under $1 it has no warnings, links with libc alone, and gives the pinned hashes"
}

# count_instructions BENCHMARK JOB FILE: those of our side of the job. Unlike a time, they are the same in every run.
count_instructions() {
    valgrind --quiet --tool=callgrind --toggle-collect=run_ours --callgrind-out-file="$3" "$1" --quick --job "$2" \
        >"$3.log" 2>&1 || fail "$1 --job $2: $(<"$3.log")"
}

# Within 2%, since the compiler inlines differently when it sees everything.
check_speed() {
    local job joined apart
    build "$tree/gcc" frontier_bench
    for job in astar auto field range fov; do
        count_instructions "$tree/gcc/frontier_bench" "$job" "$scratch/joined" &
        count_instructions build/bench/frontier_bench "$job" "$scratch/apart"
        wait $!
        joined=$(sed -n 's/^totals: //p' "$scratch/joined")
        apart=$(sed -n 's/^totals: //p' "$scratch/apart")
        echo "$job takes $joined instructions from the one file, and $apart from the library"
        ((joined > 0 && joined * 100 <= apart * 102)) || fail "the one file is slower at $job"
    done
}

[[ -x build/bench/frontier_bench ]] || fail "run ./dev bench --help first"
quietly ./dev package library
check_first_program
check_header
make_tree
check_object gcc -DFRONTIER_BENCH=ON
check_object clang
check_speed
