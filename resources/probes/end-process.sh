#!/bin/sh
# Signals a process of this user's, if it still is the one that was seen. Follows inventory-common.sh.
# $1: the pid. $2: its identity when it was seen. $3: the signal. $4: the seconds to wait for its end.
# shellcheck disable=SC2154

if ! is_running "$1" "$2"; then
    echo "outcome gone"
elif ! find_owner "$1" || [ "$uid" != "$(id -u)" ] || ! kill -s "$3" "$1"; then
    echo "outcome not-yours"
elif ends_within "$4" "$1" "$2"; then
    echo "outcome ended"
else
    echo "outcome running"
fi
