# shellcheck shell=bash
# Sourced by the other scripts. All that it prints goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
declare -r root
# "a|b" is a package whose name differs between releases of Debian.
declare -ra build_packages=(
  g++ cmake ninja-build pkgconf catch2
  libcairo2-dev libcsv-dev libcxxopts-dev libeigen3-dev libexif-dev libfmt-dev libfontconfig-dev libicu-dev
  'libnauty-dev|libnauty2-dev' libpango1.0-dev libpng-dev libpugixml-dev libqpdf-dev libspdlog-dev
  libsqlite3-dev libtbb-dev libturbojpeg0-dev libutfcpp-dev nlohmann-json3-dev zlib1g-dev
  fonts-liberation2 fonts-dejavu-core fonts-ipafont-gothic
)
declare -ra test_packages=(
  dpkg-dev file fonts-urw-base35 ghostscript git parallel poppler-utils python3-jsonschema qpdf strace
)

# Each version of LLVM formats and lints differently. Debian 12 and 13 both have this one.
declare -r llvm=19
# Earlier versions spend most of their time checking library headers, only to hide what they find.
declare -r clang_tidy=clang-tidy-22
declare -ra lint_packages=("clang-format-$llvm" "$clang_tidy")

is_debian() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# Installs those of the named packages that are missing.
install_packages() {
  is_debian || return 0
  local -a missing=() as_root=()
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f='<${db:Status-Status}>' ${package//|/ } 2>/dev/null) == *'<installed>'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}"
  if ((EUID != 0)); then
    as_root=(sudo)
    command -v sudo >/dev/null || give_up "As root, run: apt-get satisfy ${missing[*]@Q}"
  fi
  "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists at hand."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get satisfy -y -qq --no-install-recommends "${missing[@]}" ||
    give_up "Could not install: ${missing[*]}"
} >&2 </dev/null

# install_from_conda_forge DIRECTORY PACKAGE...
install_from_conda_forge() {
  command -v micromamba >/dev/null || give_up "Install micromamba, which fetches ${*:2} from conda-forge."
  micromamba create -y -q -p "$1" -c conda-forge "${@:2}"
} >&2 </dev/null

give_up() {
  echo "$1" >&2
  exit 2
}

# configure DIRECTORY [CMAKE OPTION...]; does nothing if that was done before. It compiles each folder
# as one unit, which is far quicker than compiling each file.
configure() {
  local -r directory=$1
  shift
  [[ -f $directory/build.ninja || -f $directory/Makefile ]] && return 0
  local -a generator=()
  if [[ ! -f $directory/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$directory" "${generator[@]}" -DCMAKE_UNITY_BUILD=ON "$@" ||
    give_up "Install your system's versions of these Debian packages: ${build_packages[*]}"
} >&2 </dev/null

# build DIRECTORY TARGET
build() {
  cmake --build "$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" 2>&1 |
    awk '!/no work to do|Re-checking globbed|Built target/ { print; fflush() }' ||
    give_up "The build failed."
} >&2 </dev/null

# run_tests DIRECTORY
run_tests() {
  ctest --test-dir "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --no-tests=error --output-on-failure |
    awk '!/^ *Start +[0-9]+: |\.\.\. +Passed / { print; fflush() }'
}

# Brings a target of the release build up to date. Runs that start together take turns.
build_release() {
  mkdir -p "$root/build"
  {
    if command -v flock >/dev/null; then flock 9; fi
    install_packages "${build_packages[@]}"
    configure "$root/build" -DCMAKE_BUILD_TYPE=Release
    build "$root/build" "$1"
  } 9>"$root/build/.lock"
}

# Puts the tools that check JavaScript on the path, and goes to the root, where their settings start.
use_web_tools() {
  install_packages chromium
  command -v npm >/dev/null || install_packages nodejs npm
  cd "$root" || return
  npm ci --prefix tests/web --no-audit --no-fund --loglevel=error
  PATH=$root/tests/web/node_modules/.bin:$PATH
}

# The build that the linter and the sanitizers share. Both spend most of their time on library
# headers, so each layer is one unit, and names that are private to a file must differ within it.
# The library example fetches the project, which tests FetchContent without one more build.
configure_checks() {
  configure "$root/build-check" -S "$root/samples/library" \
    -DNINEFOLD_GIT_URL="$root" -DFETCHCONTENT_SOURCE_DIR_NINEFOLD="$root" \
    -DNINEFOLD_PROGRAM=ON -DNINEFOLD_TESTS=ON -DNINEFOLD_SANITIZE=ON \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_CXX_EXTENSIONS=OFF
}
