# shellcheck shell=bash
# What the checks of an installed game share. Each works in a scratch folder.
set -euo pipefail
trap 'echo "$0: failed at line $LINENO: $BASH_COMMAND" >&2' ERR

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: plays_a_round PROGRAM
# By mouse, and by screen reader.
plays_a_round() {
    BLACKJACK=$1 PYTHONPATH=$root/tests/window python3 -B "$root/tests/install/test_installed.py"
    BLACKJACK=$1 /usr/bin/python3 -B "$root/tests/window/test_reader.py" -k face_up
}
