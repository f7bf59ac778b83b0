# shellcheck shell=bash
# A manylinux wheel for each CPython, with the tarball's program as its command.
source "$(dirname "$0")/common.sh"

pythons=(3.10 3.11 3.12 3.13 3.14)
install_portable_linux "$scratch/portable"
rm -f "$dist"/*.whl

# All use one build folder, so the engine is compiled once.
for python in "${pythons[@]}"; do
  install_from_conda "python$python" "python=$python" pip scikit-build-core pybind11
  CC=x86_64-conda-linux-gnu-gcc CXX=x86_64-conda-linux-gnu-g++ \
    CMAKE_BUILD_PARALLEL_LEVEL=$cores "$cache/python$python/bin/python" -m pip wheel "$root" \
    --quiet --no-index --no-deps --no-build-isolation --wheel-dir "built-$python" \
    -C build-dir="$root/build/wheel" \
    -C cmake.define.CMAKE_PROJECT_make24_INCLUDE="$root/cmake/BundledLibraries.cmake" \
    -C cmake.define.MAKE24_LIBRARY_SOURCES="$cache/sources" \
    -C cmake.define.MAKE24_PORTABLE_PREFIX="$scratch/portable"
  auditwheel repair --plat manylinux_2_28_x86_64 --wheel-dir "$dist" "built-$python"/*.whl
done

for python in "${pythons[@]}"; do
  "$cache/python$python/bin/python" -m venv "$python"
  "$python/bin/pip" install --quiet --no-index --find-links "$dist" make24
  packages=$python/lib/python$python/site-packages
  expect_only_old_glibc "$packages"/make24/_native*.so
  expect "$(cat "$packages"/make24-*.dist-info/licenses/credits.txt)" Highway libcsv
  test -e "$packages/make24/py.typed"
  try_program "$python/bin/make24"
  "$python/bin/python" -m unittest discover --start-directory "$root/tests/python"
done

oldest=("${on_old_glibc[@]}" "$scratch/${pythons[0]}/bin/python")
expect "$("${oldest[@]}" -c 'import os; print(os.confstr("CS_GNU_LIBC_VERSION"))')" "glibc 2.28"
"${oldest[@]}" -m unittest discover --start-directory "$root/tests/python"
