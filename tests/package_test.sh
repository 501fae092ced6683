#!/usr/bin/env bash
# Installs and packages a finished build, and builds the library example against it.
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
  dpkg-deb --field package/ninefold_*.deb Depends | grep fonts-liberation2 | grep libsqlite3 | grep libcairo
  dpkg-deb --extract package/ninefold_*.deb unpacked
  unpacked/usr/bin/ninefold generate --layout 9x9+killer >killer.jsonl
  unpacked/usr/bin/ninefold print killer.jsonl -o killer.pdf
  unpacked/usr/bin/ninefold play killer.jsonl | grep -c 'cage adds up'
  for page in unpacked/usr/share/doc/ninefold/{README.md,docs/*.md,docs/guides/*.md}; do
    for link in $(grep -oP '\]\(\K[^)#]+' "$page"); do ls "$(dirname "$page")/$link"; done
  done
  if command -v lintian; then lintian --fail-on error package/ninefold_*.deb; fi
fi

example=prefix/share/ninefold/samples/library
cmake -S $example -B installed -DCMAKE_PREFIX_PATH="$scratch/prefix"
cmake --build installed
installed/first_hint | grep '^hard, about'

# Fetched from git, the library asks for no package that only the program needs. CI compiles and runs
# the example in this way too, in its build with sanitizers.
mkdir repository
cp -r "$source_tree"/{CMakeLists.txt,api,cmake,common,config,formats,generator,grader,rules,support} repository
git -C repository init --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test
cmake -S $example -B fetched -DNINEFOLD_GIT_URL="file://$scratch/repository"
if grep -i -E 'cairo|qpdf|catch2|sqlite|eigen' fetched/CMakeCache.txt; then exit 1; fi

echo "The installed package and the library example work." >&3
