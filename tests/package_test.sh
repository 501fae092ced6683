#!/usr/bin/env bash
# Installs and packages a finished build, and builds the library example both ways.
set -Eeuo pipefail
source_tree=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'status=$?; ((status == 0)) || tail -n 40 "$scratch/log" >&2; rm -rf "$scratch"' EXIT
exec 3>&1 >"$scratch/log"
trap 'echo "Failed at line $LINENO: $BASH_COMMAND"' ERR
cd "$scratch"

# A prefix that has moved, so that nothing can lean on where it was put.
cmake --install "$build" --prefix "$scratch/elsewhere"
mv elsewhere prefix
PATH=$scratch/prefix/bin:$PATH
ninefold generate -n 2 --level medium | ninefold grade | ninefold print -o week.pdf
pdftotext week.pdf - | grep Medium
ninefold edition --plan prefix/share/ninefold/samples/plan.json --from 2027-01-04 --days 1 --out day
test -s prefix/share/ninefold/schemas/record.schema.json
test -s prefix/share/ninefold/config/daily.json
grep -F 'unavoidable' prefix/share/man/man1/ninefold.1
source prefix/share/bash-completion/completions/ninefold
COMP_WORDS=(ninefold generate --sym) COMP_CWORD=2
_ninefold
test "${COMPREPLY[*]}" = --symmetry

if command -v dpkg-shlibdeps; then
  cpack --config "$build/CPackConfig.cmake" -B package
  dpkg-deb --field package/ninefold_*.deb Depends | grep fonts-liberation2 | grep libsqlite3
fi

build_example() {
  local -r directory=$1
  shift
  cmake -S prefix/share/ninefold/samples/library -B "$directory" "$@"
  cmake --build "$directory" --parallel "$(getconf _NPROCESSORS_ONLN)"
  "$directory/first_hint" | grep '^hard, about'
}
build_example installed -DCMAKE_PREFIX_PATH="$scratch/prefix"

mkdir repository
cp -r "$source_tree"/{CMakeLists.txt,api,cli,cmake,common,config,formats,generator,grader,maths,publish,support,tests,tuning} repository
git -C repository init --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test
build_example fetched -DNINEFOLD_GIT_URL="file://$scratch/repository" -DCMAKE_UNITY_BUILD=ON
if grep -i -E 'cairo|hpdf|catch2|sqlite' fetched/CMakeCache.txt; then exit 1; fi

echo "The installed package and the library example work." >&3
