#!/usr/bin/env bash
# Format, lint and type checks of the files changed since a commit (by default HEAD), or of all.
# Run ./test first, since they need its build.
#   scripts/lint.sh [COMMIT | --all]
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/..
source "$root/scripts/set-up.sh"
install_packages ci
cd "$root"

since=${1:-HEAD}

# files PATTERN...
files() {
  git ls-files --others --exclude-standard -- "$@"
  if [[ $since == --all ]]; then
    git ls-files -- "$@"
  else
    git diff --name-only --diff-filter=d "$since" -- "$@"
  fi
}

files '*.cpp' '*.hpp' | xargs -r clang-format-19 --dry-run --Werror
files '*.sh' run test .ci/run | xargs -r shellcheck --external-sources --source-path="$root"
files '*.py' ':!tests' | xargs -r /usr/bin/mypy --strict --cache-dir build/mypy
if [[ -n $(files '*.qml') ]]; then
  git ls-files '*.qml' | xargs /usr/lib/qt6/bin/qmllint -I build/release/apps/desktop
fi

# Headers are checked through the files that include them. GCC 12's own std::stable_sort calls a
# deprecated function; the build's warnings cover any that our code calls.
{
  files '*.cpp'
  files '*.hpp' | sed -E 's,^(src|apps|tests|include)/,,' |
    xargs -r -I {} git grep -l -F '#include "{}"' -- '*.cpp' || true
} | sort -u | xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
  clang-tidy-22 -p build/release --quiet --extra-arg=-Wno-{error,deprecated-declarations} 2> >(grep -v ' generated\.$' >&2)
