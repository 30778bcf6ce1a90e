# shellcheck shell=sh
# Tells who uses a plain job's cards. Follows inventory-common.sh.
# The two functions for the vendors take a list of UUIDs or numbers. They print the pid of each process that computes on
# those cards, "hidden" for work that no process explains, and "unknown" for a card that cannot be read.

# The limits for hidden work are those of hasHiddenWork().
readNvidiaReport() {
    awk -F '[<>]' -v wanted=",$1," -v count="$2" '
        /<gpu id=/ { uuid = ""; pids = ""; busy = total = unexplained = 0 }
        $2 == "uuid" && uuid == "" { uuid = $3 }
        $2 == "gpu_util" { busy = $3 + 0 }
        $2 == "fb_memory_usage" { inMemory = 1 }
        $2 == "/fb_memory_usage" { inMemory = 0 }
        inMemory && $2 == "total" { total = $3 + 0 }
        inMemory && $2 == "used" { unexplained = $3 + 0 }
        $2 == "process_info" { pid = "hidden"; type = "" }
        $2 == "pid" && $3 ~ /^[0-9]+$/ { pid = $3 }
        $2 == "type" { type = $3 }
        $2 == "used_memory" { unexplained -= $3 }
        $2 == "/process_info" && type != "G" { pids = pids pid "\n" }
        $2 == "/gpu" {
            number = cards++
            if (wanted != ",all," && !index(wanted, "," uuid ",") && !index(wanted, "," number ",")) next
            found++
            printf "%s", pids
            if ((busy > 25 && pids == "") || (total > 0 && unexplained > total / 4)) print "hidden"
        }
        END { if (found < count) print "unknown" }'
}

# usersOfNvidia CARDS TOOL
usersOfNvidia() (
    PATH=$PATH:/usr/bin:/usr/local/bin:/usr/local/nvidia/bin:/opt/bin:/usr/lib/wsl/lib
    IFS=,
    # shellcheck disable=SC2086
    set -- "$2" $1
    tool=$1
    shift
    report=$(limited 60 "$tool" -q -x 2>&1)
    case $report in
    *'determine the device handle'*) # One lost card fails the query for all.
        for card; do limited 60 "$tool" -q -x -i "$card" 2>&1 | readNvidiaReport all 1; done
        ;;
    *) printf '%s\n' "$report" | readNvidiaReport "$*" $# ;;
    esac
)

# usersOfAmd CARDS FOLDER, where the kernel's compute driver describes itself.
usersOfAmd() (
    node=0 number=0 missing=$(echo "$1" | awk -F , '{ print NF }')
    while read -r id 2>/dev/null <"$2/topology/nodes/$node/gpu_id"; do
        unique=$(awk '$1 == "unique_id" { print $2 }' "$2/topology/nodes/$node/properties" 2>/dev/null)
        node=$((node + 1))
        [ "$id" != 0 ] || continue # A processor.
        case ,$1, in *",$number,"* | *",$(printf 'GPU-%016x' "${unique:-0}"),"*)
            missing=$((missing - 1))
            grep -sl '^[1-9]' "$2"/proc/*/"vram_$id" | awk -F / '{ print $(NF - 1) }'
            ;;
        esac
        number=$((number + 1))
    done
    [ "$missing" -le 0 ] || echo unknown
)

# In a container, the driver's pid may by chance be that of an unrelated process of ours.
holdsGpu() {
    [ -e /dev/nvidiactl ] || [ -e /dev/kfd ] || return 0
    [ -n "$(find "/proc/$1/fd" -lname '/dev/nvidia*' -o -lname /dev/kfd 2>/dev/null)" ]
}

# obstacleOnCards TOOL prints "busy LOGIN", "hidden" or "unknown"; or nothing if only we use the visible cards.
obstacleOnCards() {
    for user in $(
        [ -z "$CUDA_VISIBLE_DEVICES" ] || usersOfNvidia "$CUDA_VISIBLE_DEVICES" "$1"
        [ -z "$ROCR_VISIBLE_DEVICES" ] || usersOfAmd "$ROCR_VISIBLE_DEVICES" /sys/class/kfd/kfd
    ); do
        # shellcheck disable=SC2154 # find_owner() sets uid.
        if [ "$user" = unknown ]; then
            echo unknown
        elif ! find_owner "$user"; then
            echo hidden
        elif [ "$uid" != "$(id -u)" ]; then
            echo "busy $(limited 2 id -nu "$uid" 2>/dev/null || :)"
        elif holdsGpu "$user"; then
            continue
        else
            echo hidden
        fi
        return
    done
}
