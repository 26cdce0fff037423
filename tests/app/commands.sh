#!/usr/bin/env bash
# The window's commands through the real executable, with no display.
set -euo pipefail

readonly frontier=$1
scratch=$(mktemp -d)
readonly scratch
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER
mkdir out

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuses CAUSE ARGUMENT...
refuses() {
    local -i status=0
    "$frontier" "${@:2}" >stdout 2>stderr || status=$?
    ((status == 2)) || fail "${*:2} ended with status $status"
    [[ $(wc -l <stderr) -eq 1 && $(<stderr) == *"$1"* && ! -s stdout ]] || fail "${*:2} said: $(<stderr)"
    [[ -z $(ls -A out) ]] || fail "${*:2} left a file behind"
}

printf '%s\n' 'S~.' '..G' >map.txt
printf '%s\n' 'S..' '.G' >ragged.txt
printf '%s\n' 'S?G' >odd.txt
: >empty.txt
cat >hidden.tmx <<'MAP'
<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
<tileset firstgid="1" name="land" tilewidth="1" tileheight="1" tilecount="1" columns="1"><image source="gone.png"/></tileset>
<layer name="Floor" width="2" height="1"><data encoding="csv">1,1</data></layer>
<layer name="Sketch" visible="0" width="2" height="1"><data encoding="csv">1,0</data></layer>
</map>
MAP

readonly render=(render --size 512x320 --out out/a.png)
for map in missing.txt empty.txt ragged.txt; do
    refuses "$map" "$map"
    refuses "$map" "${render[@]}" "$map"
done
refuses 'no display' map.txt
refuses --cost "${render[@]}" odd.txt
refuses --out render
refuses 'no heap' "${render[@]}" --scene quiz --only heap
refuses --only render --out out/a.csv --only map
refuses .gif render --out out/a.jpg
refuses out/no/a.gif render --out out/no/a.gif
refuses --size render --out out/a.png --size 10x10
refuses --step "${render[@]}" hidden.tmx --cost '*=1' --step -1
refuses 'no steps' "${render[@]}" --scene quiz --step 1
refuses dijkstra "${render[@]}" --scene nowhere
refuses --preset "${render[@]}" --preset nothing
refuses --diagonal "${render[@]}" --scene heap --diagonal 7
refuses --unit "${render[@]}" map.txt --scene heap --unit dragon
refuses 'needs a MAP' "${render[@]}" --layer Floor

for scene in $("$frontier" scenes); do
    "$frontier" render --size 512x320 map.txt --scene "$scene" --out "out/$scene.png"
done
[[ $(cksum out/*.png | cut -d ' ' -f 1 | sort -u | wc -l) -eq 10 ]] || fail "ten scenes did not give ten pictures"
[[ $("$frontier" scenes --json) == '{"scenes": ["dijkstra", '*'"quiz"]}' ]] || fail "the scenes as JSON"
[[ $("$frontier" "${render[@]}" --scene heap --json) == '{"scene": "heap"}' ]] || fail "render's answer as JSON"

"$frontier" "${render[@]}" hidden.tmx --cost '*=1' 2>stderr
[[ $(<stderr) == *gone.png*Sketch* ]] || fail "what was left out is not named: $(<stderr)"
