#!/bin/sh
# Prepares the environment and becomes a command. Lines that start with the marker report on the way there.
# $1: the marker; $2: a number of steps; then that many lines of bash; then the command.
# shellcheck disable=SC2016

if [ "$2" = 0 ]; then
    # Some sites give each user their GPUs at login, which a command over SSH does not go through.
    marker=$1
    shift 2
    # What a profile leaves running may keep the pipe open, so sed stops at the last line of its own accord.
    for name in $(timeout -s KILL 5 bash -l -c 'echo; env | sed "s/^/$0 /"; echo "$0"' "$marker" </dev/null 2>/dev/null |
        sed -nE -e "/^$marker\$/q" -e "s/^$marker (CUDA_(VISIBLE_DEVICES|DEVICE_ORDER)=[A-Za-z0-9,_/ -]*)\$/\\1/p" |
        tr -d ' '); do
        export "${name?}"
        echo "$marker assign $name"
    done
    echo "$marker ready"
    exec "$@"
fi

echo "$1 step -1"
# Start-up files get no input, which is the command's. They may replace PATH, and then the old one goes after theirs.
exec bash -l -c '
    gpudesk_marker=$1 gpudesk_steps=("${@:3:$2}") gpudesk_command=("${@:$2 + 3}")
    set --
    PATH=$PATH:$0
    # Some sites define `module` only for interactive shells, whose start-up files look for a prompt.
    for gpudesk_file in /etc/bashrc /etc/bash.bashrc ~/.bashrc /etc/profile.d/modules.sh /etc/profile.d/*lmod.sh; do
        [[ ${gpudesk_steps[*]} == *module* ]] && ! type module >/dev/null 2>&1 || break
        [[ -r $gpudesk_file ]] && PS1="$ " . "$gpudesk_file" >/dev/null 2>&1
    done
    for gpudesk_step in "${!gpudesk_steps[@]}"; do
        echo "$gpudesk_marker step $gpudesk_step"
        eval "${gpudesk_steps[gpudesk_step]}" >&2 || exit
    done
    echo "$gpudesk_marker ready"
    exec "${gpudesk_command[@]}" <&9 9<&-
' "$PATH" "$@" 9<&0 </dev/null
