#!/bin/sh
# Finds gpudesk-runner on a host, or receives it. Prints "send" when it wants the bytes, and last "path FILE".
# $1: the SHA-256 of the runner; $2: its size in bytes; $3: its architecture, as uname -m prints it.

fail() {
    echo "$1" >&2
    exit 1
}

[ "$(uname -s) $(uname -m)" = "Linux $3" ] || fail "The host is $(uname -s) $(uname -m), and the runner is for Linux $3."

umask 077
base=${XDG_CACHE_HOME:-$HOME/.cache}/gpudesk
folder=$base/runner-$(echo "$1" | cut -c 1-16)-$3
runner=$folder/gpudesk-runner
mkdir -p "$folder" || exit
# Whoever else can write here could have us run their program.
for each in "$base" "$folder"; do
    [ -n "$(find "$each/." -prune -user "$(id -u)")" ] || fail "$each belongs to another user."
    chmod 700 "$each" || exit
done

isWhole() {
    [ -f "$2" ] && [ "$(sha256sum <"$2" | cut -d ' ' -f 1)" = "$1" ]
}

if ! isWhole "$1" "$runner"; then
    part=$(mktemp "$folder/part.XXXXXX") || exit
    trap 'rm -f "$part"' EXIT
    trap 'exit 1' HUP PIPE TERM
    echo send
    head -c "$2" >"$part" || exit
    isWhole "$1" "$part" || fail "The copy in $folder arrived damaged."
    chmod 700 "$part" && mv -f "$part" "$runner" || exit
fi
printf 'path %s\n' "$runner"
