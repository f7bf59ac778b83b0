#!/usr/bin/env bash
# Builds the wheel of the last commit, and tries the package outside the checkout: installed from
# that wheel, and from the repository's git URL.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/..")
source "$root/scripts/set-up.sh"
install_packages command-line run test release
install_python_tools

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
url=git+file://$root@$(git -C "$root" rev-parse HEAD)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
if command -v ccache >/dev/null; then
  # Paths below the base count as relative, so a build in another temporary folder finds its objects.
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$work CCACHE_NOHASHDIR=1
fi

# pip keeps the wheel of a commit in its cache, so the second use of the URL compiles nothing.
pip() {
  TMPDIR=$work SKBUILD_BUILD_DIR=build "$python_tools/bin/python" -m pip --quiet --disable-pip-version-check \
    --cache-dir "$work/cache" "$@" --no-index --no-deps --no-build-isolation
}
pip wheel --wheel-dir wheels "$url"
pip install --root-user-action ignore --target from-wheel wheels/make24-*.whl
pip install --root-user-action ignore --target from-git "$url"

if readelf --dynamic from-wheel/make24/_native*.so | grep NEEDED | grep -vE 'lib(c|m|pthread|gcc_s)\.so|ld-linux'; then
  echo "The wheel needs these libraries beside it." >&2
  exit 1
fi
test -e from-wheel/make24/py.typed

PYTHONPATH=$work/from-wheel /usr/bin/python3 -B -m unittest discover --start-directory "$root/tests/python"
PYTHONPATH=$work/from-git "$python_tools/bin/python" -B - <<'PYTHON'
import make24

assert make24.solve([3, 3, 8, 8]).solutions == ["8/(3-8/3)"]
assert make24.rewards.verl("", "<answer>4*6</answer>", {"numbers": [4, 6]})["score"] == 1
PYTHON

mkdir -p "$root/build/wheels"
cp wheels/*.whl "$root/build/wheels"
echo "The package works. Its wheel is in build/wheels."
