# shellcheck shell=sh
# What the scripts of all launchers share. Each job has a folder, named by its key, with these files:
#   script   what runs, with the folder in $GPUDESK_JOB      log      what it prints
#   started  made as it starts                               exit     its exit status
#   stopped  made before gpudesk stops it

jobs=$HOME/.local/state/gpudesk/jobs

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

# stage KEY WORK-FOLDER SCRIPT-BYTES ARCHIVE-BYTES reads the script, and then the archive of the uploads.
stage() {
    case $2 in
    /*) work=$2 ;;
    \~ | \~/*) work=$HOME${2#\~} ;;
    *) work=$HOME/$2 ;;
    esac
    [ "$4" -gt 0 ] || [ -d "$work" ] || fail "There is no folder $work."
    (umask 077 && mkdir -p "$jobs/$1") || exit
    if ! receiveJob "$jobs/$1/script" "$3" "$4"; then
        discard "$1"
        exit 1
    fi
    echo "folder $jobs/$1"
}

receiveJob() {
    head -c "$2" >"$1" && [ "$(wc -c <"$1")" -eq "$2" ] && chmod 700 "$1" || return
    [ "$3" -eq 0 ] || { mkdir -p "$work" && head -c "$3" | tar -x -m -o -f - -C "$work"; }
}

# discard KEY removes the folder of a job that was refused.
discard() {
    rm -rf "${jobs:?}/${1:?}"
}

# markStopped KEY, unless the job has ended by itself.
markStopped() {
    [ -e "$jobs/$1/exit" ] || [ ! -d "$jobs/$1" ] || touch "$jobs/$1/stopped"
}

# tellTraces KEY... prints "KEY.FILE TIME CONTENTS" for each of the files that mark a job's course.
tellTraces() {
    for key; do
        for trace in started exit stopped; do
            [ -e "$jobs/$key/$trace" ] || continue
            echo "$key.$trace $(stat -c %Y "$jobs/$key/$trace") $(head -n 1 "$jobs/$key/$trace")"
        done
    done
}

# readPiece KEY FILE OFFSET MOST-BYTES. A negative offset counts from the end.
readPiece() {
    size=0 offset=$3
    [ ! -e "$jobs/$1/$2" ] || size=$(wc -c <"$jobs/$1/$2") || exit
    [ "$offset" -ge 0 ] || offset=$((size + offset))
    [ "$offset" -ge 0 ] && [ "$offset" -le "$size" ] || offset=0
    printf 'size %s\noffset %s\n' "$size" "$offset"
    length=$((size - offset < $4 ? size - offset : $4))
    [ "$length" -eq 0 ] || tail -c "+$((offset + 1))" "$jobs/$1/$2" | head -c "$length" | base64 | sed 's/^/data /'
}
