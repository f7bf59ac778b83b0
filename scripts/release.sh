#!/usr/bin/env bash
# Builds the downloads in dist/, and tries each as its user would, away from the checkout.
#   scripts/release.sh [PART...]    The parts are the files of scripts/release. With none, it does all.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/..")
source "$root/scripts/set-up.sh"

if (($# == 0)); then
  rm -rf "$root/dist"
  set -- site linux windows wheels debian source
fi
mkdir -p "$root/dist"

install_packages command-line run test site release
install_node_packages
"$root/scripts/build-site.sh"

for part in "$@"; do
  printf '\n== %s (at %d s)\n' "$part" "$SECONDS"
  bash "$root/scripts/release/$part.sh"
done

cd "$root/dist"
sha256sum make24* >SHA256SUMS
printf '\n== Done (at %d s)\n' "$SECONDS"
ls -sh1
