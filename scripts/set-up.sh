# shellcheck shell=bash
# Shared by ./run, ./test and the other scripts, which set $root. Everything here prints to stderr.

cores=$(getconf _NPROCESSORS_ONLN)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/make24
# shellcheck disable=SC2034 # The scripts use it.
python_tools=$cache/python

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
    # Debian's npm would remove a Node from elsewhere, so one on the PATH will do.
    [[ $entry == @(nodejs|npm) ]] && command -v node >/dev/null && command -v npm >/dev/null && continue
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

# The packages of web/package-lock.json. None of them needs its install script.
install_node_packages() {
  local stamp=$root/web/node_modules/.make24-lock wanted
  wanted=$(sha256sum <"$root/web/package-lock.json")
  [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
  echo "Installing the packages of web/package.json"
  (cd "$root/web" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error)
  echo "$wanted" >"$stamp"
} >&2 </dev/null

# install_from_conda FOLDER PACKAGE... is for the tools that Debian 12 lacks.
install_from_conda() {
  local folder=$cache/$1 verb=create
  shift
  [[ -e $folder/.wanted && $(<"$folder/.wanted") == "$*" ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, with which this script gets these from conda-forge: $*"
    return 3
  fi
  echo "Installing $* in $folder"
  [[ -d $folder/conda-meta ]] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$folder" --channel conda-forge "$@" || return 3
  echo "$*" >"$folder/.wanted"
} >&2 </dev/null

install_python_tools() { install_from_conda python python=3.11 pip scikit-build-core ruff gymnasium; }

# configure PRESET [CMAKE_OPTION...]
configure() {
  mkdir -p "$root/build"
  cmake -S "$root" --log-level=WARNING --preset "$@"
} >&2 </dev/null

# build PRESET [TARGET...]
build() {
  ninja -C "$root/build/$1" -j "$cores" "${@:2}"
} >&2 </dev/null
