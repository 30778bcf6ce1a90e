#!/bin/sh
# What the inventory's scripts share. Each line that they print is "key value".
# The functions that run for each process start no program, which would cost more than all else in a reading.

read -r boot 2>/dev/null </proc/sys/kernel/random/boot_id

has() {
    command -v "$1" >/dev/null 2>&1
}

# limited SECONDS COMMAND...: kills a command that hangs, so that none is left behind. Its status is then 137.
limited() {
    if has timeout; then
        timeout -s KILL "$@" </dev/null
    else
        shift
        "$@" </dev/null
    fi
}

# Puts a key before each line of its input, so that foreign text cannot pass for a line of ours.
keyed() {
    sed "s/^/$1 /"
}

# Sets state, group and identity for the process $1, or fails if there is none. No other process, before or after a
# reboot, has the same pid and identity.
inspect() {
    stat=''
    while read -r line; do
        stat="$stat $line"
    done 2>/dev/null <"/proc/$1/stat"
    [ -n "$stat" ] || return
    # The name in brackets may hold anything. What follows it is numbers, counted here from the state.
    # shellcheck disable=SC2086
    set -- ${stat##*) }
    # shellcheck disable=SC2034
    state=$1 group=$3 identity=$boot/${20}
}

# is_running PID IDENTITY
is_running() {
    inspect "$1" && [ "$identity" = "$2" ] && [ "$state" != Z ]
}

# ends_within SECONDS PID IDENTITY
ends_within() {
    tenths=$(($1 * 10))
    while is_running "$2" "$3"; do
        [ $((tenths -= 1)) -ge 0 ] || return
        sleep 0.1
    done
}

# Sets uid to the owner of the process $1.
find_owner() {
    # shellcheck disable=SC2034
    while read -r key uid rest; do
        [ "$key" != Uid: ] || return 0
    done 2>/dev/null <"/proc/$1/status"
    return 1
}
