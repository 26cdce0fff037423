# shellcheck shell=bash
# What the CI scripts share. They run from the top of the checkout, and get a scratch folder outside it.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CI=true
jobs=$(getconf _NPROCESSORS_ONLN)
scratch=$(mktemp -d)
# Known answers and maps that are not the project's to distribute.
shared=../shared
readonly jobs scratch shared
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# skip REASON: says that the running step, or a part of it, was left out, so that .ci/run does not list it as passed.
# It returns, and the caller goes on with what it can still check.
skip() {
    echo "skipped: $*" | tee -a "${CI_SKIPS:-/dev/null}"
}

# has_shared FOLDER: whether that part of the data is there. If not, it counts as a skip.
has_shared() {
    [[ -d $shared/$1 ]] && return
    skip "there is no $shared/$1"
    return 1
}

# check_conformance PROGRAM: the known answers that every platform must give.
check_conformance() {
    has_shared conformance || return 0
    python3 "$shared/conformance/check" "$1" "$shared"/conformance/{*,new/{boards,faults,queries,walls}}.jsonl
}

# Shows a command's output only if it fails.
quietly() {
    if ! "$@" >"$scratch/log" 2>&1; then
        cat "$scratch/log" >&2
        fail "$*"
    fi
}

# build FOLDER [TARGET...]
build() {
    quietly cmake --build "$1" --parallel "$jobs" ${2:+--target} "${@:2}"
}

# run_tests FOLDER [CTEST OPTIONS]
run_tests() {
    ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$jobs" "${@:2}"
}

# public_functions INCLUDE_FOLDER HEADER: the names that it marks FR_API, with those of the headers that it includes.
public_functions() {
    cc -E -P -I "$1" -x c - <<<"#include <frontier/$2>" | tr '\n;' ' \n' |
        sed -nE 's/.*visibility\("default"\)\)\)[^(]*\b(fr_\w+)\(.*/\1/p' | sort -u
}

# exports_exactly LIBRARY WANTED FOUND
exports_exactly() {
    [[ -n $2 ]] || fail "no public functions were found for $1"
    diff <(echo "$2") <(sort -u <<<"$3") || fail "$1 lacks public functions (<), or exports others (>)"
    echo "${1##*/} exports its $(wc -l <<<"$2") public functions and nothing else"
}
