# shellcheck shell=bash
# make24.exe, tried under Wine by a user with a Chinese name.
source "$(dirname "$0")/common.sh"

download=$dist/make24-$version-windows-x64.exe
build_portable windows
x86_64-w64-mingw32-strip -o "$download" "$root/build/windows/bin/make24.exe"

if x86_64-w64-mingw32-objdump -p "$download" | grep 'DLL Name' |
  grep -viE ' (advapi32|iphlpapi|kernel32|msvcrt|mswsock|ole32|shell32|user32|ws2_32)\.dll'; then
  fail "make24.exe needs a library that Windows does not have."
fi
expect "$(wrestool --list "$download")" group_icon version

# The tests keep their files in a folder of that name too, and start a script that stands for the program.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all USER=张老师
export TMPDIR=$scratch/$USER MAKE24_EXE=$scratch/$USER/make24.exe MAKE24=$scratch/make24
mkdir "$WINEPREFIX" "$TMPDIR"
wineserver --persistent
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
wine wineboot --init &>/dev/null

cp "$download" "$MAKE24_EXE"
cat >"$MAKE24" <<'SCRIPT'
#!/bin/sh
WINEDLLOVERRIDES=winebrowser.exe=d exec wine "$MAKE24_EXE" "$@"
SCRIPT
chmod +x "$MAKE24"

try_program "$MAKE24"
/usr/bin/python3 -m unittest discover --start-directory "$root/tests/cli" --pattern 'windows_*.py'
KILLS=20 run_browser_tests game players native_contest kills compatibility
