# shellcheck shell=bash disable=SC2034 # The parts use its variables.
# Starts each part of a release in an empty folder, as a user who has never run make24.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
source "$root/scripts/set-up.sh"

dist=$root/dist
version=$(sed -nE 's/^project\(make24 VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export MAKE24_HOME=$scratch/home LANG=C.UTF-8 LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1
unset DISPLAY WAYLAND_DISPLAY LANGUAGE

# A compiler that links against glibc 2.28, and that glibc to run on.
install_old_glibc() {
  install_from_conda manylinux gxx_linux-64=14 sysroot_linux-64=2.28 auditwheel patchelf
  local tools=$cache/manylinux
  PATH=$PATH:$tools/bin
  local libraries=$tools/x86_64-conda-linux-gnu/sysroot/lib64
  on_old_glibc=("$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$tools/lib")
}

# build_portable PRESET
build_portable() {
  configure "$1" -DMAKE24_LIBRARY_SOURCES="$cache/sources" -DMAKE24_WERROR=ON
  build "$1"
}

# install_portable_linux PREFIX
install_portable_linux() {
  install_old_glibc
  build_portable linux
  cmake --install "$root/build/linux" --strip --prefix "$1" >/dev/null
  patchelf --remove-rpath "$1/bin/make24" # The compiler adds its own folder.
}

fail() { echo "$*" >&2 && exit 1; }

# expect TEXT PART...
expect() {
  local part
  for part in "${@:2}"; do
    [[ $1 == *"$part"* ]] || fail "Expected [$part] in: ${1:0:2000}"
  done
}

expect_only_old_glibc() {
  local dynamic
  dynamic=$(readelf --dynamic --version-info "$1")
  if grep -E 'NEEDED|R(UN)?PATH|GLIBC_2\.(29|[3-9][0-9])' <<<"$dynamic" |
    grep -vE '\[(lib(c|m|dl|rt|pthread|gcc_s)|ld-linux-x86-64)\.so'; then
    fail "$1 needs more than glibc 2.28."
  fi
}

# try_program COMMAND...: the command line, the credits, and what a pupil gets from the classroom.
try_program() {
  expect "$("$@" --version)" "make24 $version"
  expect "$("$@" solve 3 3 8 8)" '8/(3-8/3)'
  expect "$(printf 'set 1 2 3 4\n1*2*3*4\n' | "$@" play --terminal)" 'makes 24'
  expect "$("$@" credits)" "QR Code generator" Preact Quicksand 'Noto Sans SC' 'SIL OPEN FONT LICENSE'
  node "$root/scripts/release/visit.mjs" "$@"
}

# run_browser_tests NAME... runs them on the program that $MAKE24 names.
run_browser_tests() {
  printf '%s\n' "$@" | xargs -P "$cores" -I {} node --test-reporter=spec "$root/tests/web/{}.test.mjs"
}

# try_library FOLDER CMAKE_OPTION...
try_library() {
  cmake -S "$root/examples/library" -B "$1" -G Ninja --log-level=WARNING --no-warn-unused-cli "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,SQLite3,SQLiteCpp}=ON
  cmake --build "$1" --target example -j "$cores" | tail -n 1
  expect "$("$1/example")" '8/(3-8/3)'
}
