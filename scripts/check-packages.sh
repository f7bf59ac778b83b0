#!/usr/bin/env bash
# Installs the release build and packs it, then uses both from outside the checkout.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/..
root=$(readlink -f "$root")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
  [[ $1 == *"$2"* ]] || { echo "Expected [$2] in: $1" >&2 && exit 1; }
}

# try_programs PREFIX
try_programs() (
  export MAKE24_HOME=$scratch/home LANG=C.UTF-8 LC_ALL=C.UTF-8
  expect "$("$1/bin/make24" solve 3 3 8 8)" '8/(3-8/3)'
  expect "$(printf 'set 1 2 3 4\n1*2*3*4\n' | "$1/bin/make24" play --terminal)" 'makes 24'
  "$1/bin/make24" worksheet --lang zh -o sheet.pdf
  expect "$(pdftotext sheet.pdf -)" '答案'
  MAKE24=$1/bin/make24 PYTHONPATH=$root/tests/cli:$root/tests/desktop \
    python3 -B -m unittest --quiet test_programs.WindowTest
  desktop-file-validate "$1/share/applications/make24.desktop"
  ls "$1"/share/{icons/hicolor/scalable/apps/make24.svg,man/man1/make24.1,bash-completion/completions/make24}
)

# try_library FOLDER CMAKE_OPTION...
try_library() {
  cmake -S "$root/examples/library" -B "$1" -G Ninja --log-level=WARNING --no-warn-unused-cli "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Qt6,SQLite3,SQLiteCpp}=ON
  cmake --build "$1" --target example -j "$(getconf _NPROCESSORS_ONLN)" | tail -n 1
  expect "$("$1/example")" '8/(3-8/3)'
}

cmake --install "$root/build/release" --prefix "$scratch/installed" >/dev/null
try_programs "$scratch/installed"
try_library found -DCMAKE_PREFIX_PATH="$scratch/installed"

git init --quiet --bare --initial-branch=main make24.git
git -C make24.git fetch --quiet --update-shallow "$root" HEAD:refs/heads/main
try_library fetched -DMAKE24_REPOSITORY="file://$scratch/make24.git"

cpack --config "$root/build/release/CPackConfig.cmake" -B "$scratch" >/dev/null
for dependency in libqt6quick6 libsqlite3-0 libzip4 qml6-module-qtquick-layouts fonts-wqy-microhei; do
  expect "$(dpkg-deb --field make24_*.deb Depends)" "$dependency"
done
dpkg-deb --extract make24_*.deb unpacked
try_programs "$scratch/unpacked/usr"
echo "The installed files, the package and the library all work."
