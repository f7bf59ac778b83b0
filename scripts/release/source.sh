# shellcheck shell=bash
# Makes no download. It builds the library and the Python package of the last commit from a git URL.
source "$(dirname "$0")/common.sh"
install_python_tools

git init --quiet --bare --initial-branch=main make24.git
git -C make24.git fetch --quiet --update-shallow "$root" HEAD:refs/heads/main
url=file://$scratch/make24.git

try_library fetched -DMAKE24_REPOSITORY="$url"

install_package() {
  CMAKE_BUILD_PARALLEL_LEVEL=$cores "$python_tools/bin/python" -m pip install --quiet --no-index \
    --no-deps --no-build-isolation --no-cache-dir --root-user-action ignore --target package "git+$url" "$@"
}
expect "$(install_package -C cmake.define.CMAKE_DISABLE_FIND_PACKAGE_hwy=ON 2>&1)" "apt install libhwy-dev"
install_package
PYTHONPATH=package /usr/bin/python3 -m unittest discover --start-directory "$root/tests/python"
