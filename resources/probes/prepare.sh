#!/bin/sh
# Prepares the environment and becomes a command. Lines that start with the marker report on the way there.
# $1: the marker; $2: the seconds that a login shell may take to answer; $3: a number of steps; then that many lines of
# bash; then the command.
# shellcheck disable=SC2016

marker=$1 patience=$2 steps=$3
shift 3

# Lists the environment of the account's login shell, each line after the marker, and last the marker alone.
listLogin() {
    list="echo; env | sed 's/^/$marker /'; echo $marker"
    case ${SHELL:=sh} in
    *csh) echo "$list" | timeout -s KILL "$patience" "$SHELL" -l ;; # It takes no other option beside that one.
    */sh) timeout -s KILL "$patience" "$(command -v bash || echo sh)" -l -c "$list" </dev/null ;;
    *) timeout -s KILL "$patience" "$SHELL" -l -c "$list" </dev/null ;;
    esac 2>/dev/null
}

# The login's PATH, after those folders of ours that it lacks. Only plain names, as they will pass through any shell.
mergePath() (
    IFS=: merged=
    for folder in $PATH; do
        case :$1: in *":$folder:"*) ;; *) merged=$merged:$folder ;; esac
    done
    for folder in $1; do
        case $folder in *[!A-Za-z0-9_./+@-]*) ;; /*) merged=$merged:$folder ;; esac
    done
    echo "${merged#:}"
)

if [ "$steps" = 0 ]; then
    # A command over SSH does not go through the login, where users find their software and their sessions, and some
    # sites assign GPUs.
    # What a profile leaves running may keep the pipe open, so sed stops at the last line of its own accord.
    set -f
    for setting in $(listLogin | sed -nE -e "/^$marker\$/q" -e "/^$marker CUDA_/s/, +/,/g" \
        -e "s/^$marker ((TMUX_TMPDIR|SCREENDIR)=[A-Za-z0-9_.\\/+@-]+)\$/\\1/p" \
        -e "s/^$marker (PATH=.*|CUDA_(VISIBLE_DEVICES|DEVICE_ORDER)=[A-Za-z0-9,_/-]*)\$/\\1/p" | tr ' ' '?'); do
        case $setting in PATH=*) setting=PATH=$(mergePath "${setting#PATH=}") ;; esac
        [ "$setting" != "PATH=$PATH" ] || continue
        export "${setting?}"
        echo "$marker assign $setting"
    done
    echo "$marker ready"
    exec "$@"
fi

echo "$marker step -1"
# Start-up files get no input, which is the command's.
exec bash -l -c '
    gpudesk_marker=$1 gpudesk_steps=("${@:3:$2}") gpudesk_command=("${@:$2 + 3}")
    set --
    PATH=$PATH:$0
    # Some sites define `module` only for interactive shells, whose start-up files look for a prompt.
    for gpudesk_file in /etc/bashrc /etc/bash.bashrc ~/.bashrc /etc/profile.d/modules.sh /etc/profile.d/*lmod.sh; do
        [[ ${gpudesk_steps[*]} == *module* ]] && ! type module >/dev/null 2>&1 || break
        [[ -r $gpudesk_file ]] && PS1="$ " . "$gpudesk_file" >/dev/null 2>&1
    done
    # Steps print to a file: what one leaves running would keep our output open, and the command would never end.
    if gpudesk_file=$(mktemp 2>/dev/null); then
        exec 7>"$gpudesk_file" 8<"$gpudesk_file"
        rm "$gpudesk_file"
    else
        exec 7>/dev/null 8</dev/null
    fi
    exec 6>&2
    trap "PATH=\$0 cat <&8 >&6" EXIT
    for gpudesk_step in "${!gpudesk_steps[@]}"; do
        echo "$gpudesk_marker step $gpudesk_step"
        eval "${gpudesk_steps[gpudesk_step]}" >&7 2>&7 6>&- || exit
    done
    # The login or a step may have replaced PATH, and our scripts need the usual tools.
    [[ $PATH == *:"$0"* ]] || PATH=$PATH:$0
    echo "$gpudesk_marker ready"
    exec "${gpudesk_command[@]}" <&9 6>&- 7>&- 8<&- 9<&-
' "$PATH" "$marker" "$steps" "$@" 9<&0 </dev/null
