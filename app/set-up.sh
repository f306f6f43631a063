# What app/run, tests/run and .ci/run share: Debian packages, and building.
# Everything is said on standard error, so that a command's own output stays clean.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck disable=SC2034  # the lists are for the scripts that source this one
{
  play_packages=(g++ cmake ninja-build pkgconf libncurses-dev libfmt-dev libspdlog-dev
    libcli11-dev libsqlitecpp-dev libsqlite3-dev nlohmann-json3-dev libutf8proc-dev libcsv-dev)
  host_packages=(libssh-dev libsodium-dev libicu-dev libseccomp-dev liblemon-dev)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libvterm-dev libbenchmark-dev
    ncurses-term openssh-server openssh-client putty-tools dropbear-bin sqlite3 man-db zsh fish mold
    python3 "${host_packages[@]}")
  sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
}

say() {
  printf '%s\n' "$*" >&2
}

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# install_packages PACKAGE...
install_packages() {
  needed=("$@")
  has_apt || return 0
  local package missing=() as_root=()
  for package; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    as_root=(sudo)
  fi
  say "Installing Debian packages${as_root[*]:+ through sudo}: ${missing[*]}"
  if [[ " ${missing[*]} " == *" openssh-server "* ]]; then
    # Installing it would open this machine to the network. The tests start their own, on loopback.
    say "The SSH service will stay off until you delete /etc/ssh/sshd_not_to_be_run."
    "${as_root[@]}" install -D -m 644 /dev/null /etc/ssh/sshd_not_to_be_run || true
  fi
  # One broken source of packages fails the update, though ours may still be there.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y \
    --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2; then
    say "They could not be installed. Run this as root, and then try again:"
    say "  apt-get install ${missing[*]}"
    exit 1
  fi
}

# configure DIRECTORY [CMAKE_OPTION...]
configure() {
  local directory=$root/$1 first=()
  shift
  if [[ ! -e $directory/CMakeCache.txt ]]; then
    # Compiling each folder as one unit makes a first build about three times as fast.
    first=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DARCADE_PRECOMPILE=ON)
  fi
  if ! cmake -S "$root" -B "$directory" --log-level=WARNING "${first[@]}" "$@" </dev/null >&2; then
    if ! has_apt; then
      say "There is no apt here, so install what Debian calls these, and then try again:"
      say "  ${needed[*]}"
    fi
    exit 1
  fi
}

# build DIRECTORY [CMAKE_BUILD_OPTION...]
build() {
  local directory=$root/$1
  shift
  cmake --build "$directory" --parallel "$jobs" "$@" </dev/null >&2
}

# Builds and runs the tests in those folders, without the slow ones and those of folders below.
# test_folders DIRECTORY FOLDER...
test_folders() {
  local directory=$1 folder
  shift
  build "$directory" --target "${@//\//_}"
  for folder; do
    ctest --test-dir "$root/$directory/$folder" --parallel "$jobs" --output-on-failure \
      --no-tests=error --tests-regex "^$folder/[A-Z]" --exclude-regex /Slow
  done
}
