#!/usr/bin/env bash
# Takes a picture of every screen, in both languages, themes and sizes, into build/pictures, and
# renews those that the manual shows. Run ./test first.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

mkdir -p build/pictures
MAKE24_PICTURES=build/pictures build/release/bin/desktop_tests --gtest_brief=1 --gtest_filter='*Tour*'

cp build/pictures/keypad-en_dark_large.png docs/images/game.png
cp build/pictures/keypad-zh_dark_large.png docs/images/game.zh.png
for screen in home merge steps; do
  cp "build/pictures/$screen-en_light_small.png" "docs/images/$screen.png"
  cp "build/pictures/$screen-zh_light_small.png" "docs/images/$screen.zh.png"
done

for language in en zh; do
  build/release/bin/make24 worksheet --seed 24 --lang $language -o build/pictures/worksheet.pdf
  pdftoppm -r 75 -gray -png build/pictures/worksheet.pdf docs/images/worksheet-$language
done
