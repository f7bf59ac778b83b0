# shellcheck shell=bash
# Shared by ./run, ./test and .ci/run, which set $root. Everything here prints to stderr.

# The packages of the named sections, one a line.
listed_packages() {
  awk -v wanted=" $* " '
    /^#/ { next }
    /^\[/ { on = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
    on { for (i = 1; i <= NF; i++) print $i }
  ' "${root:?}/packaging/debian-packages.txt"
}

missing_packages() {
  local installed entry choice
  installed=" $(dpkg-query -W -f '${db:Status-Status} ${Package}\n' |
    awk '$1 == "installed" { printf "%s ", $2 }')"
  for entry in $(listed_packages "$@"); do
    for choice in ${entry//|/ }; do
      [[ $installed == *" $choice "* ]] && continue 2
    done
    echo "${entry%%|*}"
  done
}

# install_packages SECTION...
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -d $root/build ]] && return
    echo "This is not Debian, so nothing is installed. make24 needs your system's equivalents of:"
    listed_packages "$@" | xargs | fold -s
    return
  fi

  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 3
    fi
    as_root=(sudo)
  fi
  # One unreachable source fails the update, while the others may still have all that is needed.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends --no-remove "${missing[@]}"
} >&2 </dev/null

# configure PRESET [CMAKE_OPTION...]
configure() {
  mkdir -p "$root/build"
  cmake -S "$root" --log-level=WARNING --preset "$@"
} >&2 </dev/null

# build PRESET [TARGET...]
build() {
  ninja -C "$root/build/$1" -j "$(getconf _NPROCESSORS_ONLN)" "${@:2}"
} >&2 </dev/null
