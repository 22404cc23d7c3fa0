#!/usr/bin/env bash
# Unpacks a Debian package away from its prefix, and tries what `meson install` put in it.
set -euo pipefail
trap 'echo "$0: failed at line $LINENO: $BASH_COMMAND" >&2' ERR

docs=$(realpath "$(dirname "$0")/../../docs")
package=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
dpkg-deb --extract "$package" .
prefix=$work/usr
library=$(find "$prefix" -name libblackjack.so)

echo "The desktop's files are valid"
desktop-file-validate "$prefix"/share/applications/*.desktop
appstreamcli validate --no-net "$prefix"/share/metainfo/*.xml
test -s "$prefix/share/icons/hicolor/scalable/apps/blackjack.svg"

echo "The manual and the docs have every option"
mandoc -T lint -W warning "$prefix/share/man/man6/blackjack.6.gz"
zcat "$prefix/share/man/man6/blackjack.6.gz" | sed 's/\\-/-/g' >manual
for command in demo engine history stats odds edge chart simulate; do
    "$prefix/bin/blackjack" "$command" --help
done | grep -oP '^  \K--[a-z-]+' | sort -u | while read -r option; do
    grep -qe "$option" manual
    grep -qe "$option" "$docs/command-line.md"
done

echo "The program plays, and depends on what it needs"
"$prefix/bin/blackjack" engine --buyin 100 --stack 'A 9 K 9' <<<'bet 10' | grep -q '"chips": "115"'
dpkg-deb --field "$package" Depends | grep -q libgmp
test -z "$(readelf --dynamic "$prefix/bin/blackjack" | grep SDL)"

echo "The window finds its assets, and the fonts are their own packages'"
test -z "$(find "$prefix/share/blackjack/fonts" -type f)"
# shellcheck disable=SC2016 # for the inner shell
xvfb-run --auto-servernum bash -c 'read -rt 60 < <(exec "$@"); drawn=$?; kill $!; exit $drawn' - \
    "$prefix/bin/blackjack" --software --mute --seed 1 --trace

echo "The library exports its API alone, and each header stands by itself"
test -z "$(nm --dynamic --defined-only "$library" | grep -v ' bj_')"
export PKG_CONFIG_PATH=${library%/*}/pkgconfig
read -ra flags < <(pkg-config --define-variable=prefix="$prefix" --cflags --libs blackjack)
strict=(cc -std=c11 -Wall -Wextra -Wconversion -Werror)
for header in "$prefix"/include/blackjack/*.h; do
    "${strict[@]}" -fsyntax-only -x c - "${flags[@]}" <<<"#include <blackjack/${header##*/}>"
done

echo "The bot in the docs prints what they say"
sed -n '/^## A bot/,/^## /p' "$docs/engine.md" >section
awk '/^```/ { inside = /c$/; next } inside' section >bot.c
"${strict[@]}" bot.c -o bot "${flags[@]}"
result=$(LD_LIBRARY_PATH=${library%/*} ./bot)
grep -qxF "$result" section
