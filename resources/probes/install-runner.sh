# shellcheck shell=sh
# Gives a host a gpudesk-runner that starts there: one that it has, the prebuilt one, or one that it builds.
# It follows runner-places.sh and runner-build.sh in one script. RunnerInstall reads its lines of three fields.
# shellcheck disable=SC2317 # Most functions are called by those of the other parts.

runnerHash=$1 runnerBytes=$2 runnerMachine=$3
sourcesHash=$4 sourcesBytes=$5 # 0 bytes where the app has no sources.
buildMib=48                    # Sources, objects and the runner take under half of this.
work=
cause=

say() {
    printf '%s\t%s\t%s\n' "$1" "$2" "$3" || exit
}

fail() {
    say failed "$@"
    exit 1
}

starts() {
    complaint=$("$1/gpudesk-runner" workloads 2>&1 >/dev/null </dev/null) && return
    complaint=$(printf '%s\n' "${complaint:-exit status $?}" | head -n 1)
    return 1
}

# useFrom NAME PLACE ends the script if that runner starts. It succeeds if the runner is there and does not.
useFrom() {
    # A home may be mounted noexec on only some of the hosts that share it, and -x knows.
    isOurs "$2" && isWhole "$2/$1" && [ -x "$2/$1/gpudesk-runner" ] || return
    touch -c "$2/$1" 2>/dev/null
    starts "$2/$1" || return 0
    say path "$2/$1/gpudesk-runner"
    exit 0
}

# store BYTES FILE. It takes them all even if the disk is full, or the rest would spoil the next copy.
store() {
    head -c "$1" | { cat >"$2" || ! cat >/dev/null; }
}

# receive WHAT BYTES HASH FILE
receive() {
    say send "$1"
    attempt store "$2" "$4" || return
    [ "$(checksumOf "$4")" = "$3" ] || fail damaged
}

# copyRunner NAME PLACE
copyRunner() {
    receive runner "$runnerBytes" "$runnerHash" "$work/$1/gpudesk-runner" && publish "$work/$1" "$2"
}

# buildRunner NAME PLACE
buildRunner() {
    # The copy comes before the lock, which a stalled connection must not hold.
    receive sources "$sourcesBytes" "$sourcesHash" "$work/sources.tar.gz" || return
    awaitTurn "$2/$1"
    if isWhole "$2/$1"; then return; fi
    hasRoom "$work" "$buildMib" || return
    build "$work" || failBuild "$work" || return
    starts "$work" || fail built-unfit "$complaint"
    attempt mv "$work/gpudesk-runner" "$work/$1/" && publish "$work/$1" "$2"
}

beginWork() {
    makePlace "$2" || return
    tidy "$2"
    attempt mktemp -d "$2/runner-work.XXXXXX" || return
    # shellcheck disable=SC2154 # attempt() sets it.
    work=$said
    attempt mkdir "$work/$1" && allowsPrograms "$work"
}

endWork() {
    endBuild
    # NFS keeps a file until the last process that had it open has gone.
    [ -z "$work" ] || rm -rf "$work" 2>/dev/null || { sleep 1 && rm -rf "$work"; }
    work=
}

# makeIn MAKER NAME PLACE
makeIn() {
    beginWork "$2" "$3" && "$@"
    made=$?
    endWork
    [ "$made" -eq 0 ] || say refused "$3" "$cause"
    return "$made"
}

# provide MAKER NAME returns only if that runner does not start. It stays, and so is not made again.
provide() {
    inSomePlace useFrom "$2" && return
    inSomePlace makeIn "$@" || fail no-place
    inSomePlace useFrom "$2"
}

# nameFor HASH SYSTEM
nameFor() {
    printf 'runner-%.16s-%s' "$1" "$2" | tr -cd 'A-Za-z0-9._-'
}

umask 077
trap 'trap "" HUP PIPE TERM; endWork' EXIT
trap 'exit 1' HUP PIPE TERM

[ "$(uname -s)" = Linux ] || fail not-linux "$(uname -s)"
machine=$(uname -m)
if [ "$machine" = "$runnerMachine" ]; then
    provide copyRunner "$(nameFor "$runnerHash" "$machine")"
    say unfit "$complaint"
else
    say other-machine "$machine" "$runnerMachine"
fi

[ "$sourcesBytes" -gt 0 ] || fail no-sources
system=$machine-$(getconf GNU_LIBC_VERSION 2>/dev/null || echo libc)
provide buildRunner "$(nameFor "$sourcesHash" "$system")"
# That one was built by a host that looks the same and is not, with another C++ library perhaps.
provide buildRunner "$(nameFor "$sourcesHash" "$system-$(uname -n)")"
fail built-unfit "$complaint"
