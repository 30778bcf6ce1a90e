#!/bin/sh
# Lists the user's tmux and screen sessions and their files in scratch, or closes a session. Follows inventory-common.sh.
# "list SECONDS FILES FOLDER...": each folder is searched for that long, and up to that many files.
# "close IDENTITY": the session that was listed with that identity, if it is still there.
# shellcheck disable=SC2154,SC2016

me=$(id -u)
cd / || exit

# Each of these calls $1 for each session: with its program, its identity, its number of clients, its name, and the
# command that closes it. No other session has had the same identity.
each_tmux_session() {
    has tmux || return 0
    for socket in "${TMUX_TMPDIR:-/tmp}/tmux-$me"/*; do
        # shellcheck disable=SC3067
        { [ -S "$socket" ] && [ -O "$socket" ]; } || continue
        server=${socket##*/}/
        limited 2 tmux -u -S "$socket" list-sessions \
            -F '#{session_id} #{pid}.#{session_created} #{session_attached} #{session_name}' |
            while read -r id birth clients name; do
                "$1" tmux "$birth.$id" "$clients" "${server#default/}$name" tmux -S "$socket" kill-session -t "$id"
            done
    done
}

each_screen_session() {
    has screen || return 0
    limited 2 screen -ls | grep -a '^	[0-9][0-9]*\.' | while IFS='	' read -r name details; do
        pid=${name%%.*}
        { inspect "$pid" && [ "$state" != Z ] && find_owner "$pid" && [ "$uid" = "$me" ]; } || continue
        case $details in *Dead*) continue ;; *[Aa]ttached*) clients=1 ;; *) clients=0 ;; esac
        "$1" screen "$pid.$identity" "$clients" "$name" screen -S "$name" -X quit
    done
}

print_session() {
    printf 'session %s %s %s %s\n' "$1" "$2" "$3" "$4" | tr '\n' ' '
    echo
}

close_if_wanted() {
    [ "$2" = "$wanted" ] || return 0
    shift 4
    limited 5 "$@" >/dev/null || echo "has failure"
}

# Prints "SIZE ENTRY" for each of the user's files in the folder $1, where ENTRY is what it lies under there, and "end"
# if it gets that far. The user's own entries come first: other people's may be too many to walk in time.
walk='
[ -d "$1" ] || exec printf "end\\0"
cd "$1" && find . -maxdepth 0 -printf "" || exit
for not in "" !; do
    find . -mindepth 1 -maxdepth 1 $not -user "$2" \
        -exec sh -c "find \"\$@\" -xdev -type f -user $2 -printf \"%s %H\\\\0\"" sh {} +
done
printf "end\\0"
'

# search NUMBER FOLDER
search() {
    limited "$seconds" sh -c "$walk" sh "$2" "$me" | tr '\0\n' '\n?' | head -n "$most_files" | awk -v key="$1" '
        $0 == "end" { print "searched." key " fully" }
        /^[0-9]+ \.\/./ { entry = substr($0, length($1) + 4); files[entry]++; bytes[entry] += $1 }
        END { for (entry in files) { printf "entry.%s %d %.0f %s\n", key, files[entry], bytes[entry], entry; fflush() } }'
}

if [ "$1" = close ]; then
    wanted=$2
    each_tmux_session close_if_wanted
    each_screen_session close_if_wanted
    echo "has sessions"
else
    seconds=$2 most_files=$3 number=0
    shift 3
    each_tmux_session print_session
    each_screen_session print_session
    echo "has sessions"
    for folder; do
        search $number "$folder" &
        number=$((number + 1))
    done
    wait
fi 2>/dev/null
