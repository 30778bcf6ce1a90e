# shellcheck shell=sh
# Where runners live on a host: the first part of install-runner.sh.
# A place is a folder that only this user can open. It holds a folder for each runner, which appears whole, by rename,
# and is never replaced while it is whole: over NFS, that would crash whoever runs it on another host.
# A function that finds a place unfit fails, and leaves the reason in $cause.

uid=$(id -u)

# Runs a command with each place as its last argument, until it succeeds. Those that outlast a logout come first.
inSomePlace() {
    "$@" "${XDG_CACHE_HOME:-$HOME/.cache}/gpudesk" && return
    for shared in "$TMPDIR" /var/tmp /tmp "$XDG_RUNTIME_DIR" /dev/shm; do
        case $shared in /*) "$@" "${shared%/}/gpudesk-$uid" && return ;; esac
    done
    return 1
}

refuse() {
    # shellcheck disable=SC2034 # install-runner.sh reports it.
    cause=$1
    return 1
}

# Runs a command, and keeps its output in $said. A tool's complaint ends in the system's words for the cause.
attempt() {
    said=$("$@" 2>&1) || refuse "${said##*: }"
}

# matches PATH FIND-TEST...
matches() {
    subject=$1
    shift
    [ -n "$(find "$subject" -prune "$@" 2>/dev/null)" ]
}

isInHome() {
    [ "${1##*/}" = gpudesk ]
}

# Whoever else can write to a place, or swap it for another, could have us run their program.
isOurs() {
    if isInHome "$1"; then
        matches "$1/." -user "$uid" || refuse foreign # Users may link their own cache to a larger disk.
    elif matches "${1%/*}/." \( -perm -020 -o -perm -002 \) ! -perm -1000; then
        refuse exposed
    elif [ -L "$1" ]; then
        refuse link
    else
        matches "$1" -type d -user "$uid" || refuse foreign
    fi
}

makePlace() {
    if isInHome "$1"; then
        [ -n "$XDG_CACHE_HOME" ] || [ -d "$HOME" ] || refuse no-home || return
        attempt mkdir -p "$1" || return
    else
        attempt mkdir "$1" || [ -e "$1" ] || [ -L "$1" ] || return
    fi
    isOurs "$1" && attempt chmod 700 "$1"
}

writeEmptyScript() {
    echo '#!/bin/sh' | cat >"$1" && chmod 700 "$1" # Unlike echo, cat says why it cannot write.
}

allowsPrograms() {
    attempt writeEmptyScript "$1/trial" || return
    "$1/trial" 2>/dev/null || refuse noexec
}

writeNoise() {
    head -c "$2" /dev/urandom >"$1" # Zeros take no room on a file system that compresses.
}

# hasRoom FOLDER MIB. Only writing tells: df knows nothing of quotas.
hasRoom() {
    attempt writeNoise "$1/filler" $(($2 * 1024 * 1024)) && rm "$1/filler"
}

checksumOf() {
    sha256sum <"$1" | cut -d ' ' -f 1
}

isWhole() {
    matches "$1" -type d -user "$uid" && [ -f "$1/gpudesk-runner" ] &&
        [ "$(checksumOf "$1/gpudesk-runner")" = "$(cat "$1/sha256" 2>/dev/null)" ]
}

seal() {
    chmod 700 "$1/gpudesk-runner" && checksumOf "$1/gpudesk-runner" | cat >"$1/sha256"
}

# publish FOLDER PLACE. A folder cannot be renamed onto one that has files, so the first of several to come stays.
publish() {
    target=$2/${1##*/}
    attempt seal "$1" || return
    [ ! -e "$target" ] || isWhole "$target" || rm -rf "$target"
    attempt mv -f "$1" "$2/" || isWhole "$target"
}

# removeIfIdle DAYS FOLDER... Reading counts, because the first release of gpudesk leaves no other sign of use.
removeIfIdle() {
    days=$1
    shift
    for each; do
        [ -d "$each" ] && recent=$(find "$each" -mtime "-$days" -o -type f -atime "-$days") &&
            [ -z "$recent" ] && rm -rf "$each"
    done 2>/dev/null
}

# Each call of a runner marks it as used. Two weeks outlast any benchmark, and a holiday from another computer's version.
# A day outlasts any build, so older work was left by a crash.
tidy() {
    removeIfIdle 14 "$1"/runner-????????????????-*
    removeIfIdle 1 "$1"/runner-work.??????
}
