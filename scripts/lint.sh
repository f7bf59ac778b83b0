#!/usr/bin/env bash
# Format, lint and type checks of the files changed since a commit (by default HEAD), or of all.
# Run ./test first, since they need its build.
#   scripts/lint.sh [COMMIT | --all]
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/..")
source "$root/scripts/set-up.sh"
install_packages ci
install_python_tools
install_from_conda actionlint actionlint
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

# What the build compiles these files as: each by itself, or its whole folder as one.
compiled_as() {
  local file
  while read -r file; do
    grep -q -F "\"$root/$file\"" build/release/compile_commands.json && echo "$file" && continue
    grep -r -l -F --include='unity_*.cxx' "\"$root/$file\"" build/release || true
  done | sort -u
}

scripts/check_translations.py
for catalogue in locales/*.po; do msgfmt --check-format --output-file=/dev/null "$catalogue"; done
if git grep -nE '[[:alnum:]_)]\.(whole_steps|spare_cards|no_negatives|red_negative)' -- src apps bindings ':!src/engine/puzzle'; then
  echo "Ask a predicate of src/engine/puzzle/rules.hpp instead." >&2 && exit 1
fi
files '*.sh' run test .ci/run | xargs -r shellcheck --external-sources --source-path="$root" --source-path=SCRIPTDIR
files '.github/*.yml' | xargs -r "$cache/actionlint/bin/actionlint"

files '*.py' '*.pyi' | xargs -r "$python_tools/bin/ruff" format --check --quiet
files '*.py' '*.pyi' | xargs -r "$python_tools/bin/ruff" check --quiet
# A benchmark borrows the tests' client.
git ls-files '*.py' '*.pyi' ':!tests' |
  MYPYPATH=tests/cli xargs /usr/bin/mypy --strict --follow-imports silent --cache-dir build/mypy

build release protocol
(cd web && npm run --silent types && npm run --silent lint)

files '*.cpp' '*.hpp' | xargs -r clang-format-19 --dry-run --Werror
# No build here compiles the code for Windows, so it is checked by itself.
files 'src/platform/windows/*.cpp' | xargs -r -P "$cores" -I {} clang-tidy-22 --quiet {} -- -std=c++23 \
  --target=x86_64-w64-mingw32 -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror \
  -Isrc -idirafter /usr/include -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -nostdinc++ \
  -isystem/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++{,/x86_64-w64-mingw32} 2> >(grep -v ' generated\.$' >&2)
# Headers are checked through the files that include them. GCC 12's own std::stable_sort calls a
# deprecated function; the build's warnings cover any that our code calls. Clang cannot use
# GCC's precompiled headers, and reads their source instead.
{
  files '*.cpp'
  files '*.hpp' | sed -E 's,^(src|apps|tests|include)/,,' |
    xargs -r -I {} git grep -l -F '#include "{}"' -- '*.cpp' || true
} | sed '/platform\/windows/d' | sort -u | compiled_as | xargs -r -n 1 -P "$cores" \
  clang-tidy-22 -p build/release --quiet --extra-arg=-Wno-{error,deprecated-declarations,ignored-gch} 2> >(grep -v ' generated\.$' >&2)
