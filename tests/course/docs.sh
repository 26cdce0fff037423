#!/usr/bin/env bash
# docs.sh check|write COURSE_PAGE FRONTIER DOCS: writes docs/course.md and its pictures, or checks that they are current.
set -euo pipefail
readonly mode=$1 page=$2 frontier=$3 docs=$4

pictures=$("$page" --pictures)
if [[ $mode == write ]]; then
    "$page" >"$docs/course.md"
    mkdir -p "$docs/images/course"
    while read -r scene preset step; do
        "$frontier" render --scene "$scene" --preset "$preset" ${step:+--step "$step"} --size 1024x640 \
            --out "$docs/images/course/$scene.png"
    done <<<"$pictures"
fi

outdated() {
    echo "$1 is out of date. Run: cmake --build build --target course_docs" >&2
    exit 1
}

"$page" | diff -u "$docs/course.md" - || outdated docs/course.md
while read -r scene _; do
    [[ -s $docs/images/course/$scene.png ]] || outdated "docs/images/course/$scene.png"
done <<<"$pictures"
