# shellcheck shell=sh
# What PlainLauncher asks of a host. Follows job-common.sh and inventory-common.sh; job-keeper.sh describes the files.
# shellcheck disable=SC2154

# Sets `keeper` to its pid.
isKept() {
    read -r keeper keeperIdentity 2>/dev/null <"$jobs/$1/keeper" && is_running "$keeper" "$keeperIdentity"
}

# writeClaim FILE SECONDS-TO-START SECONDS-TO-END EXPORTS. The times are relative, as the host's clock may be wrong.
writeClaim() {
    now=$(date +%s)
    printf 'start=%s end=%s\n%s\n' $((now + $2)) $((now + $3)) "$4" >"$1"
}

# launch KEY KEEPER-SCRIPT RUN-TIME TOOL CLAIM...
launch() {
    { has bash && has setsid; } || fail "Jobs need the programs bash and setsid."
    cd "$jobs/$1" && printf '%s\n' "$2" >keeper.sh && writeClaim claim.0 "$5" "$6" "$7" || exit
    (
        unset LC_ALL
        exec setsid sh keeper.sh "$3" "$4" </dev/null >>log 2>&1
    ) &
    # Its first decision takes a moment, and is worth telling.
    tenths=30
    until [ -e started ] || [ -e note ] || { [ $((tenths -= 1)) -lt 0 ] && [ -e keeper ]; }; do
        [ -e keeper ] || [ -e "/proc/$!" ] || fail "The job did not start. $(head -c 300 log)"
        sleep 0.1
    done
    tell "$1"
}

# tell KEY...: first whether the keeper lives, so that one that has just ended is not taken for lost.
tell() {
    for job; do
        ! isKept "$job" || echo "$job.kept yes"
        [ ! -e "$jobs/$job/note" ] || echo "$job.note $(cat "$jobs/$job/note")"
        tellTraces "$job"
    done
}

# reclaim KEY CLAIM...
reclaim() {
    isKept "$1" || return 0
    cd "$jobs/$1" && writeClaim "next.$$" "$2" "$3" "$4" || exit
    if mv claim.* replaced 2>/dev/null; then
        mv "next.$$" "claim.$now.$$"
    else
        rm "next.$$"
    fi
}

# withdraw KEY
withdraw() {
    isKept "$1" && mv "$jobs/$1"/claim.* "$jobs/$1/replaced" 2>/dev/null || return 0
    stop "$1" 2
}

# The living processes of the keeper's session. Its number cannot go to another process while there are any.
sessionMembers() {
    cat /proc/[0-9]*/stat 2>/dev/null |
        awk -v session="$keeper" '{ pid = $1; sub(/.*\) /, "") } $4 == session && $1 != "Z" { print pid }'
}

# endSession SIGNAL SECONDS
endSession() {
    # shellcheck disable=SC2046
    kill -s "$1" $(sessionMembers) 2>/dev/null
    deadline=$(($(date +%s) + $2))
    while [ -n "$(sessionMembers)" ]; do
        [ "$(date +%s)" -le "$deadline" ] || return
        sleep 0.2
    done
}

# stop KEY GRACE-SECONDS [IMAGE]
stop() {
    isKept "$1" || return 0
    markStopped "$1" || exit
    endSession TERM "$2" && return
    [ -z "$3" ] || limited 5 docker kill "gpudesk-$1" >/dev/null 2>&1 # The container is its daemon's child.
    endSession KILL 2 || fail "The job was killed, but has not ended yet."
}
