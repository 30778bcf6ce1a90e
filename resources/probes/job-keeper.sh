# shellcheck shell=sh
# Stays on a plain host for one job, in the job's folder and a session of its own: waits for the booking and for free
# cards, runs the script, and keeps its exit status. Follows inventory-common.sh and job-cards.sh.
# $1: the run time in seconds, or empty. $2: nvidia-smi.
#
# The file claim.* sets `start`, `end` and the variables that select the GPUs. It is never changed, and whoever renames
# it has it: we, to start the job, or gpudesk, to replace or withdraw it. The file `note` says why the job waits or has ended.

note() {
    echo "$1" >note.new && mv -f note.new note
}

awaitTurn() {
    checks=0
    while [ -e keeper ] && [ ! -e stopped ]; do
        pause=1
        set -- claim.*
        export CUDA_VISIBLE_DEVICES='' ROCR_VISIBLE_DEVICES=''
        if terms=$(cat "$1" 2>/dev/null); then
            start=0 end=0
            eval "$terms"
            if [ "$(date +%s)" -ge "$end" ]; then
                mv "$1" taken && note expired && return 1
            elif [ "$(date +%s)" -lt "$start" ]; then
                [ "$obstacle" = booking ] || note booking
                obstacle=booking pause=$((start - $(date +%s) > 5 ? 5 : 1))
            elif obstacle=$(LC_ALL=C obstacleOnCards "$tool") && [ -z "$obstacle" ]; then
                [ "$(date +%s)" -lt "$end" ] && mv "$1" taken && [ ! -e stopped ] && return
            else
                note "${obstacle:-unknown}"
                # The last user is often just leaving. After that, frequent queries would only burden the driver.
                pause=$(((checks += 1) < 20 ? 2 : 15))
            fi
        fi
        sleep "$pause"
    done
    return 1
}

runTime=$1 tool=$2 obstacle=''
export GPUDESK_JOB="$PWD"
unset HIP_VISIBLE_DEVICES
trap : TERM # To outlast the script, and tell how it has ended.
# shellcheck disable=SC2154 # inspect() sets it.
inspect $$ && echo "$$ $identity" >keeper.new && mv keeper.new keeper || exit

awaitTurn || exit
: >started
rm -f note
began=$(date +%s)
${runTime:+timeout -k 10 "$runTime"} ./script >>log 2>&1
status=$?
[ -z "$runTime" ] || [ "$status" = 0 ] || [ $(($(date +%s) - began)) -lt "$runTime" ] || note overtime
echo "$status" >"$GPUDESK_JOB/exit"
