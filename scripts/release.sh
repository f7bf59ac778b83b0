#!/usr/bin/env bash
# Builds what is handed out, and tries each as its user would, away from the checkout.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/..")
source "$root/scripts/set-up.sh"

install_packages command-line run test site release
install_node_packages
configure release
build release
"$root/scripts/build-site.sh"
"$root/scripts/check-packages.sh"
"$root/scripts/check-python.sh"
