#!/usr/bin/env bash
# Builds build/site/, for any static host, and build/make24.html, the whole game in one file.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/..")
source "$root/scripts/set-up.sh"

has_emscripten() { [[ $(emcc -dumpversion 2>/dev/null) =~ ^([0-9]+) ]] && ((BASH_REMATCH[1] >= 4)); }

find_emscripten() {
  has_emscripten && return
  install_from_conda emscripten emscripten=4.0.9 ||
    { echo "Or put Emscripten 4 on the PATH: see https://emscripten.org." >&2 && exit 3; }
  # The binaryen that comes with it fails on optimised programs.
  install_from_conda binaryen binaryen=121
  export EM_BINARYEN_ROOT=$cache/binaryen PATH=$cache/emscripten/bin:$PATH
}

# The libraries that are compiled in come as Debian's sources, which takes no root.
get_sources() {
  local work mirror package missing=()
  for package in sqlitecpp libcsv libzip pugixml qr-code-generator utf8proc zlib; do
    [[ -d $cache/sources/$package ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  mkdir -p "$cache/sources"
  work=$(mktemp -d "$cache/getting.XXXXXX")
  mkdir -p "$work"/{lists/partial,sources}
  # shellcheck disable=SC2016 # apt fills in the field.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:?run apt-get update first} bookworm main" \
    >"$work/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  for package in "${missing[@]}"; do
    if [[ $package == qr-code-generator ]]; then # Its authors' archive is enough.
      (cd "$work" && "${apt[@]}" source --download-only --tar-only "$package")
      tar -xf "$work/$package"_*.orig.tar.* -C "$work/sources" --one-top-level="$package" --strip-components=1
    else
      (cd "$work" && "${apt[@]}" source --download-only "$package")
      dpkg-source --no-check --no-copy --extract "$work/$package"_*.dsc "$work/sources/$package" >/dev/null
    fi
    mv "$work/sources/$package" "$cache/sources/"
  done
  rm -rf "$work"
} >&2

build_modules() (
  find_emscripten
  get_sources
  [[ -e $root/build/wasm/build.ninja ]] ||
    configure wasm -DMAKE24_LIBRARY_SOURCES="$cache/sources" \
      --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
  build wasm wasm_modules
)

(find_emscripten) # Before anything is installed in vain.
install_packages command-line site
install_node_packages
build_modules
cd "$root/web"
binaryen=$(find_emscripten && em-config BINARYEN_ROOT)
MAKE24_WASM_SPLIT=$binaryen/bin/wasm-split npx vite build --logLevel warn --mode site >&2
npx vite build --logLevel warn --mode one-file >&2
echo "Built build/site/ and build/make24.html." >&2
