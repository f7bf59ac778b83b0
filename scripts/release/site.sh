# shellcheck shell=bash
# The site as a zip file, and the whole game as one page.
source "$(dirname "$0")/common.sh"

name=make24-$version
rm -f "$dist/$name-site.zip"
(cd "$root/build/site" && zip --quiet --recurse-paths -X "$dist/$name-site.zip" .)
cp "$root/build/make24.html" "$dist/$name.html"

unzip -q "$dist/$name-site.zip" -d site
cp "$dist/$name.html" 算24点.html
expect "$(<site/credits.txt)" Emscripten libcsv Preact
expect "$(<算24点.html)" Emscripten libcsv Preact

# The tests read the browser's history with a make24.
configure release
build release make24_cli
MAKE24_HOST=site MAKE24_SITE=$scratch/site MAKE24_ONE_FILE=$scratch/算24点.html \
  run_browser_tests site_delivery support
