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

# served ADDRESSES PATH: what a pupil gets there.
served() {
  node -e 'const [, addresses, path] = process.argv;
    fetch(new URL(path, JSON.parse(addresses).join_url)).then((page) => page.text()).then(console.log)' "$@"
}

# try_programs PREFIX
try_programs() (
  export MAKE24_HOME=$scratch/home LANG=C.UTF-8 LC_ALL=C.UTF-8
  expect "$("$1/bin/make24" solve 3 3 8 8)" '8/(3-8/3)'
  expect "$(printf 'set 1 2 3 4\n1*2*3*4\n' | "$1/bin/make24" play --terminal)" 'makes 24'
  "$1/bin/make24" worksheet --lang zh -o sheet.pdf
  expect "$(pdftotext sheet.pdf -)" '答案'
  export MAKE24=$1/bin/make24 MAKE24_WINDOW=$1/libexec/make24/make24-window
  node --test-name-pattern='ends make24|by keyboard' "$root/tests/web/native_window.test.mjs"

  coproc server { exec "$MAKE24" serve --host 127.0.0.1 --port 0 --json; }
  local server_id=$!
  trap 'kill "$server_id"' EXIT
  read -r addresses <&"${server[0]}"
  expect "$(served "$addresses" '')" make24
  [[ ! -e $root/build/site ]] || expect "$(served "$addresses" /play/)" manifest.webmanifest

  for credited in "QR Code generator" Preact Quicksand 'Noto Sans SC' 'SIL OPEN FONT LICENSE'; do
    expect "$(<"$1/share/doc/make24/copyright")" "$credited"
  done
  [[ ! -e $root/build/site ]] || ls "$1"/share/make24/{make24.html,site/index.html,site/credits.txt}
  desktop-file-validate "$1/share/applications/make24.desktop"
  ls "$1"/share/{icons/hicolor/scalable/apps/make24.svg,man/man1/make24.1,bash-completion/completions/make24}
)

# try_library FOLDER CMAKE_OPTION...
try_library() {
  cmake -S "$root/examples/library" -B "$1" -G Ninja --log-level=WARNING --no-warn-unused-cli "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,SQLite3,SQLiteCpp}=ON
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
for dependency in libwebkit2gtk librsvg libsqlite3 libzip fonts-wqy-microhei xdg-utils; do
  expect "$(dpkg-deb --field make24_*.deb Depends)" "$dependency"
done
dpkg-deb --extract make24_*.deb unpacked
try_programs "$scratch/unpacked/usr"
echo "The installed files, the package and the library all work."
