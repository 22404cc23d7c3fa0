#!/usr/bin/env bash
# Installs with Meson in the ways that people do, and plays each.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
cd "$work"

configure() {
    meson setup "$root" "$@" --buildtype=plain -Dtests=disabled >log 2>&1
}

is_refused() {
    local reason=$1
    shift
    rm -rf refused
    ! configure refused "$@" && grep -q "$reason" log
}

echo "A font that is missing has no stand-in, and none is copied without its licence"
mkdir fonts
cp "$(fc-match --format='%{file}' Inter:medium)" fonts/only
echo "<fontconfig><dir>$work/fonts</dir><cachedir>$work/cache</cachedir></fontconfig>" >fonts.conf
FONTCONFIG_FILE=$work/fonts.conf is_refused "Inter-SemiBold is not installed"
is_refused "without its licence" -Dfont_serif="$work/fonts/only"
is_refused "path of a font file" -Dfont_serif="$work/fonts.conf"

echo "A prefix can be moved"
configure build --prefix="$work/first" --bindir=deep/bin --libdir=lib
meson install -C build >log
mv first "moved here"
plays_a_round "$work/moved here/deep/bin/blackjack"
grep -q "OPEN FONT LICENSE" "moved here/share/blackjack/fonts/OFL.txt"
test -z "$(find "moved here/share" -type l)"
headers=$(PKG_CONFIG_PATH="moved here/lib/pkgconfig" pkg-config --variable=includedir blackjack)
test -f "${headers//\\/}/blackjack/blackjack.h"

echo "The data may lie outside the prefix"
meson configure build --datadir="$work/data" >log
meson install -C build >log
test ! -e first/share/blackjack
plays_a_round "$work/first/deep/bin/blackjack"
