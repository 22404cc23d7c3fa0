#!/usr/bin/env bash
# AppStream 1.0 insists on a homepage, and the project has none. So a copy is given a stand-in, and
# every other fault still fails.
set -euo pipefail

metainfo=$(echo "$(dirname "$0")"/../../packaging/*.metainfo.xml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

validates() {
    local stand_in='<url type="homepage">https://example.org/</url>'
    grep -q 'type="homepage"' "$metainfo" && stand_in=
    sed -e "s|</component>|$stand_in&|" "$@" "$metainfo" >"$work/${metainfo##*/}"
    appstreamcli validate --no-net "$work/${metainfo##*/}"
}

appstreamcli --version
validates
if validates -e '/<summary>/d' >/dev/null; then
    echo "$0: a copy without its summary passed, so this check sees nothing." >&2
    exit 1
fi
