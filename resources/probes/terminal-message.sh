#!/bin/sh
# Shows a message on the terminals at which some people are logged in. Follows inventory-common.sh.
# $1: their logins, with blanks between. The rest: its lines, which hold no control characters.

logins=$1
shift
who | while read -r login terminal _; do
    case " $logins " in *" $login "*) ;; *) continue ;; esac
    device=/dev/$terminal
    # Without the group's right to write, its user has said "mesg n". An entry of who's may be out of date.
    [ -n "$(find "$device" -prune -type c -user "$login" -perm -020 2>/dev/null)" ] || continue
    # A terminal that is held with Ctrl-S takes nothing, for ever.
    if [ -w "$device" ]; then
        printf '%s\r\n' "$@" | timeout 3 tee "$device" >/dev/null && echo "written $terminal"
    elif printf '%s\n' "$@" | timeout 3 write "$login" "$terminal" 2>/dev/null; then
        echo "written $terminal"
    else
        echo "denied $terminal"
    fi
done
