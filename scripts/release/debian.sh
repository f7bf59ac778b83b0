# shellcheck shell=bash
# The Debian package, with the window and PDF worksheets, and the same files from `cmake --install`.
source "$(dirname "$0")/common.sh"

configure release
build release
cpack --config "$root/build/release/CPackConfig.cmake" -B built >/dev/null
cp built/*.deb "$dist"

# try_installed PREFIX
try_installed() {
  try_program "$1/bin/make24"
  "$1/bin/make24" worksheet --lang zh -o sheet.pdf
  expect "$(pdftotext sheet.pdf -)" '答案'
  MAKE24=$1/bin/make24 MAKE24_WINDOW=$1/libexec/make24/make24-window \
    node --test-name-pattern='ends make24|by keyboard' "$root/tests/web/native_window.test.mjs"

  expect "$(<"$1/share/doc/make24/copyright")" Highway Preact
  desktop-file-validate "$1/share/applications/make24.desktop"
  ls "$1"/share/{make24/make24.html,icons/hicolor/scalable/apps/make24.svg} \
    "$1"/share/{man/man1/make24.1,bash-completion/completions/make24}
}

package=$dist/make24_${version}_amd64.deb
expect "$(dpkg-deb --field "$package" Depends)" libwebkit2gtk librsvg libsqlite3 libzip fonts-wqy-microhei xdg-utils
dpkg-deb --extract "$package" unpacked
try_installed "$scratch/unpacked/usr"
try_library found -DCMAKE_PREFIX_PATH="$scratch/unpacked/usr"

cmake --install "$root/build/release" --prefix "$scratch/installed" >/dev/null
try_installed "$scratch/installed"
