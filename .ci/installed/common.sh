# What the trials of an installed gpudesk share. They run outside the root that $1 names, in namespaces of their own.
# shellcheck shell=bash

root=$1
trap '(($? == 0)) || { echo "Failed: $BASH_COMMAND" && tail -n 20 "$root"/tmp/*.log; } >&2' EXIT

in_root() {
    env -i PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin LANG="${language:-C.UTF-8}" DISPLAY=:1 chroot "$root" "$@"
}

# as USER COMMAND_LINE, in their home folder.
as() {
    in_root runuser --user "$1" -- sh -c "cd && $2"
}

# expect WHAT FILTER passes if jq's filter holds for standard input.
expect() {
    local json
    json=$(cat)
    if [[ $(jq "$2" <<<"$json") != true ]]; then
        printf 'Not so: %s\n%s\n' "$1" "${json:0:3000}" >&2
        return 1
    fi
    echo "ok: $1"
}

await() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}

# The root is its own GPU host, gpu1: an sshd, and an nvidia-smi that notes its environment.
start_host() {
    ip link set lo up
    mount -t proc proc "$root/proc"
    printf '127.0.0.1 localhost gpu1\n' >"$root/etc/hosts"
    cp tests/data/h100-busy.xml "$root/usr/local/share/report.xml"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nenv >"$HOME/environment"\ncat /usr/local/share/report.xml\n' |
        install /dev/stdin "$root/usr/local/bin/nvidia-smi"
    mkdir -p "$root/run/sshd" "$root/etc/gpudesk"
    in_root /usr/sbin/sshd -E /tmp/sshd.log
    echo "gpu1,localhost $(cat "$root/etc/ssh/ssh_host_ed25519_key.pub")" >"$root/etc/ssh/ssh_known_hosts"
    Xvfb :1 -nolock -nolisten unix 2>"$root/tmp/xvfb.log" & # It still has its abstract socket.
}

give_key() {
    as "$1" 'mkdir .ssh && cd .ssh && ssh-keygen -q -t ed25519 -N "" -f id_ed25519 && cp id_ed25519.pub authorized_keys'
}

# try_main_job USER, in the lab of /etc/gpudesk/lab.toml. The root has no compiler, so the runner must start as it is.
try_main_job() {
    as "$1" 'gpudesk status gpu1 --json' | expect "a host is read over SSH" '.hosts[0].gpus[0].name | test("H100")'
    as "$1" 'gpudesk book gpu1 --gpus 0 --from now --for 1h --json' | expect "$1 books" ".booking.user == \"$1\""
    as "$1" 'gpudesk bench reduce --host gpu1 --backend cpu --size 4096 --quick --export run.png --json' |
        expect "the runner is sent, and measures" '[.results[] | .verified and .host == "gpu1"] | all and length > 0'
    as "$1" 'test -s run.png && cmp .cache/gpudesk/runner-*/gpudesk-runner '"$2"
    as "$1" 'gpudesk workloads --json' | expect "the runner starts here" '.workloads | length > 0'

    await env DISPLAY=:1 xdotool getmouselocation
    as "$1" 'gpudesk --demo' 2>"$root/tmp/window.log" &
    await env DISPLAY=:1 xdotool search --onlyvisible --name gpudesk
    echo "ok: the window opens"
}

# book_at_server USER GPU DURATION goes through SSH and `gpudesk-server connect`.
book_at_server() {
    as "$1" "gpudesk --server localhost book gpu1 --gpus $2 --from now --for $3 --json"
}
