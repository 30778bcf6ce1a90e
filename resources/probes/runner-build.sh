# shellcheck shell=sh
# Building the runner on a host: the second part of install-runner.sh.
# The lock only saves work. Each build has a folder of its own, so two that run at once do no harm.

lock=
builder=

# Waits while somebody else builds the runner that belongs in the folder $1, on this host or another with the same home.
# The lock's holder changes its `beat` each second, so a dead one is known without comparing clocks or process ids.
awaitTurn() {
    missedBeats=0
    beat=
    # Fifteen, because a busy host or file server may stall for some seconds.
    until mkdir "$1.lock" 2>/dev/null || [ "$missedBeats" -ge 15 ]; do
        lastBeat=$beat
        beat=$(cat "$1.lock/beat" 2>/dev/null)
        if [ "$beat" = "$lastBeat" ]; then missedBeats=$((missedBeats + 1)); else missedBeats=0; fi
        say waiting "${beat#* }"
        sleep 1
        if isWhole "$1"; then return; fi
    done
    lock=$1.lock
}

# Unpacks and builds the sources in the folder $1.
# Reporting each second is also how we learn that the connection has gone: without a terminal, no SIGHUP comes.
build() {
    # A session of its own lets us end the compilers' children too.
    (cd "$1" && tar -xzmf sources.tar.gz && exec setsid sh build.sh) >"$1/progress" 2>"$1/log" &
    builder=$!
    seconds=0
    while kill -0 "$builder" 2>/dev/null; do
        progress=$(tail -n 1 "$1/progress" 2>/dev/null)
        echo "$seconds $progress" 2>/dev/null >"$lock/beat"
        say building "$progress"
        sleep 1
        seconds=$((seconds + 1))
    done
    wait "$builder"
    buildStatus=$?
    builder=
    return "$buildStatus"
}

# Ends the script with the reason that the build in the folder $1 has failed, unless another place may do better.
failBuild() {
    # Compilers remove what they could not finish, so a disk that filled up may have some MiB free again.
    hasRoom "$1" 8 || return
    # Twelve lines hold a compiler's error with its context.
    tail -n 12 "$1/log" | while IFS= read -r line; do say log "$line"; done
    case $buildStatus in
    3) fail no-compiler ;;
    4) fail old-compiler ;;
    *) fail build ;;
    esac
}

endBuild() {
    if [ -n "$builder" ]; then
        kill -s KILL -- "$builder" "-$builder"
        wait "$builder"
    fi 2>/dev/null
    [ -z "$lock" ] || rm -rf "$lock"
    builder=
    lock=
}
