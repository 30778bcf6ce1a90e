#!/bin/sh
# Describes a host's GPUs, their processes and its load. Follows inventory-common.sh.
# $1: the seconds after which a hung tool is killed. $2: the most bytes that a tool may print.
# $3: the path of the one tool to ask, or empty. $4, $5: the pid and identity of an earlier query that hung, or empty.
# $6, $7: the "memo" and "title" values of an earlier reading, or empty.
# shellcheck disable=SC2154

limit=$1 most_bytes=$2 chosen_tool=$3 hung_pid=$4 hung_identity=$5
newline='
'
memo=$newline$6 earlier_titles=$newline$7
find_owner $$
memo_owner=$boot/$uid
exec 3>&1

# Leaves a command's first line in $value. Starting programs is most of a reading's cost, and some of these ask a
# directory service, so an answer that is in the memo is taken from there.
remembered() {
    memo_key="$memo_owner $* = "
    case $memo in
    *"$newline$memo_key"*) value=${memo#*"$newline$memo_key"} ;;
    *) value=$("$@" 2>/dev/null) || return ;;
    esac
    value=${value%%"$newline"*}
    printf 'memo %s%s\n' "$memo_key" "$value"
}

# Leaves all that a tool prints in $answer, and ends the probe if that takes too long or is too much. The tool first
# says which process it is, for the probe that may have to end it.
ask() {
    echo "tool ${1##*/}"
    # shellcheck disable=SC2016
    answer=$({
        limited "$limit" sh -c 'read -r stat </proc/$$/stat; echo "query $stat" >&3; exec "$@" 3>&-' sh "$@" 2>&1
        [ $? -ne 137 ] || echo gpudesk-killed
    } | head -c $((most_bytes + 1024)))
    case $answer in *gpudesk-killed)
        echo "trouble killed"
        exit
        ;;
    esac
    if [ ${#answer} -gt "$most_bytes" ]; then
        echo "trouble too-long"
        exit
    fi
}

# with_lines TEXT COMMAND...: gives a command the text's lines as further arguments, less the empty ones.
with_lines() {
    text=$1 usual_separators=$IFS IFS=$newline
    shift
    set -f
    # shellcheck disable=SC2086
    set -- "$@" $text
    set +f
    IFS=$usual_separators
    "$@"
}

note_pid() {
    case " $pids " in *" $1 "*) return ;; esac
    [ -z "$1" ] || [ $((pid_count += 1)) -gt 1000 ] || pids="$pids $1"
}

note_xml_pids() {
    for line; do
        case $line in *'<pid>'*) line=${line#*<pid>} && note_pid "${line%%[!0-9]*}" ;; esac
    done
}

# Prints $answer under a key, and notes the pids in it.
report() {
    with_lines "$answer" printf "$1 %s\n"
    case $answer in
    *'<pid>'*) with_lines "$answer" note_xml_pids ;;
    *'"pid"'* | *'"PID'*)
        for word in $(printf '%s\n' "$answer" | grep -Eo '("pid": *|"PID)[0-9]+'); do
            note_pid "${word##*[!0-9]}"
        done
        ;;
    esac
}

# One lost card fails the query for all, while the others still answer singly. Asked by its number, a lost card may
# answer like one that does not exist, so only a run of such answers ends the list.
ask_nvidia_singly() {
    answer=$(printf '%s\n' "$answer" | grep -ai 'device handle')
    report nvidia
    index=0 misses=0
    while [ $index -lt 64 ] && [ $misses -lt 4 ]; do
        ask "$1" -q -x -i $index
        case $answer in
        *'</nvidia_smi_log>'*) misses=0 ;;
        *) misses=$((misses + 1)) answer=$(printf '%s\n' "$answer" | grep -ai 'device handle') ;;
        esac
        report nvidia
        index=$((index + 1))
    done
}

ask_nvidia() {
    ask "$1" -q -x
    case $answer in
    *'</nvidia_smi_log>'*) report nvidia ;;
    *'determine the device handle'*) ask_nvidia_singly "$1" ;;
    *) report nvidia ;;
    esac
}

# Fails if the tool lists no card.
ask_amd() {
    for subject in list static metric process; do
        ask "$1" $subject --json
        report amd
        case $subject$answer in list*'"gpu"'*) ;; list*) return 1 ;; esac
    done
}

ask_rocm() {
    ask "$1" --showid --showproductname --showuniqueid --showbus --showuse --showmemuse --showmeminfo vram \
        --showtemp --showpower --showmaxpower --showfan --showclocks --showdriverversion --showpids --json
    report rocm
    case $answer in *'"PID'[0-9]*)
        ask "$1" --showpidgpus # It has no JSON form.
        report rocm-pids
        ;;
    esac
}

ask_tools() {
    # An SSH command gets a bare PATH.
    PATH=$PATH:/usr/bin:/usr/local/bin:/usr/local/nvidia/bin:/opt/bin:/usr/lib/wsl/lib:/opt/rocm/bin
    if has nvidia-smi; then
        ask_nvidia nvidia-smi
    fi
    if has amd-smi || has rocm-smi; then
        ! grep -qs 0x10de /sys/bus/pci/devices/*/vendor || echo "has nvidia-card"
        { has amd-smi && ask_amd amd-smi; } || { has rocm-smi && ask_rocm rocm-smi; }
    fi
}

ask_chosen_tool() {
    has "$1" || return
    case ${1##*/} in
    *rocm*) ask_rocm "$1" ;;
    *amd*) ask_amd "$1" ;;
    *) ask_nvidia "$1" ;;
    esac
}

# Sets container to the id in the control groups of the process $1, if there is one.
find_container() {
    container=''
    while read -r line; do
        case $line in *docker* | *libpod* | *containerd* | *crio*)
            container=$(echo "$line" | grep -Eo '[0-9a-f]{64}' | tail -n 1)
            [ -z "$container" ] || break
            ;;
        esac
    done 2>/dev/null <"/proc/$1/cgroup"
}

# Owners go by uid, as ps cuts long names short. A pid may be gone already.
describe_process() {
    inspect "$1" && find_owner "$1" || return
    if [ "$uid" != "$named_uid" ]; then
        remembered limited 2 getent passwd "$uid" && entry=$value || entry=$uid
        named_uid=$uid
        case "$owners " in *" ${entry%%:*} "*) ;; *) owners="$owners ${entry%%:*}" ;; esac
    fi
    printf '%s.user %s\n%s.stat %s\n' "$1" "${entry%%:*}" "$1" "${stat##*) }"

    # A process that changes its command line changes its short name too.
    name=${stat#*\(}
    title="$1 $identity ${name%\)*}"
    printf 'title %s\n' "$title"
    case $earlier_titles in
    *"$newline$title$newline"*) echo "as-before $1.command" ;;
    *) command_files="$command_files /proc/$1/cmdline" ;;
    esac

    find_container "$1"
    if [ -n "$container" ] && [ "$container" != "$own_container" ]; then
        echo "$1.container $container"
        in_containers=yes
    fi
    if [ -n "$nested" ]; then
        find "/proc/$1/fd" -lname '/dev/nvidia*' -o -lname /dev/kfd -o -lname /dev/dxg 2>/dev/null |
            head -n 1 | keyed "$1.device"
    fi
}

describe_processes() {
    # The kernel gives the first pid namespace, whose numbers the drivers use, this fixed inode.
    remembered readlink /proc/self/ns/pid
    if [ "$value" != 'pid:[4026531836]' ]; then
        nested=yes
        echo "has nested-pids"
        if [ -e /dev/nvidiactl ] || [ -e /dev/kfd ] || [ -e /dev/dxg ]; then
            echo "has gpu-devices"
        fi
    fi
    find_container $$
    own_container=$container
    for pid in $pids; do
        describe_process "$pid"
    done
    # Reading these waits for a process's memory, which a hung mount or driver may hold. grep puts the file's name
    # before each argument, and the client joins them.
    # shellcheck disable=SC2086
    [ -z "$command_files" ] || limited 2 grep -azHs -m 100 . $command_files | tr '\0\n' '\n ' | cut -c -1000 |
        sed 's|^/proc/\([0-9]*\)/cmdline:|\1.command |'
    if [ -n "$in_containers" ] && has docker; then
        limited 2 docker ps --no-trunc --format '{{.ID}} {{.Names}}' 2>/dev/null | keyed container
    fi
}

# A class may be booked for a Unix group, which the user's own computer need not know. A directory service that hangs
# is not asked again.
describe_owners() {
    for owner in $owners; do
        remembered limited 2 id -Gn -- "$owner"
        [ $? -ne 137 ] || return 0
        [ -z "$value" ] || printf 'groups %s %s\n' "$owner" "$value"
    done
}

describe_system() {
    remembered id -un || remembered id -u
    login=$value
    owners=" $login"
    echo "login $login"
    echo "shell $SHELL"
    remembered getconf CLK_TCK && echo "ticks $value"
    remembered getconf PAGESIZE && echo "page $value"
    remembered getconf _NPROCESSORS_ONLN && echo "processors $value"
    for file in sys/kernel/random/boot_id uptime loadavg stat; do
        read -r line <"/proc/$file" && echo "${file##*/} $line"
    done
    while read -r key amount; do
        case $key in MemTotal: | MemAvailable:) echo "${key%:} $amount" ;; MemFree:) ;; *) break ;; esac
    done </proc/meminfo
    [ -z "${CUDA_VISIBLE_DEVICES+set}" ] || printf '%s\n' "$CUDA_VISIBLE_DEVICES" | keyed visible
    [ "$CUDA_DEVICE_ORDER" != PCI_BUS_ID ] || echo "has bus-order"
}

pids='' pid_count=0 named_uid='' command_files='' nested='' in_containers=''
describe_system 2>/dev/null

# A second query to a hung driver would only hang as well.
if [ -n "$hung_pid" ] && is_running "$hung_pid" "$hung_identity"; then
    [ "$group" -le 1 ] || kill -s KILL -- "-$group"
    if ! ends_within 2 "$hung_pid" "$hung_identity"; then
        echo "trouble stuck"
        exit
    fi
fi

if [ -n "$chosen_tool" ]; then
    ask_chosen_tool "$chosen_tool"
else
    ask_tools
fi
describe_processes
describe_owners
