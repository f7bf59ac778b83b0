# shellcheck shell=bash
# The tarball: one program that needs only glibc, with the manual.
source "$(dirname "$0")/common.sh"

name=make24-$version
install_portable_linux "built/$name"
tar --create --gzip --sort=name --owner=0 --group=0 --file "$dist/$name-linux-x64.tar.gz" -C built "$name"

tar --extract --file "$dist/$name-linux-x64.tar.gz"
export MAKE24=$scratch/$name/bin/make24
expect_only_old_glibc "$MAKE24"
try_program "${on_old_glibc[@]}" "$MAKE24"
expect "$(<"$name/share/doc/make24/copyright")" libedit libcsv Preact
expect "$("$MAKE24" worksheet -o sheet.pdf 2>&1)" "from the browser"
/usr/bin/python3 -m unittest discover --start-directory "$root/tests/cli" --pattern 'test_[acfps]*.py'
run_browser_tests native_host native_contest
