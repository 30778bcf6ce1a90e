# shellcheck shell=sh disable=SC2154
# The jobs of a scheduler. It follows job-common.sh, and cluster.sh follows it.

# A job inherits nothing that is only ours or the login node's, and loads its modules anew after its own login.
beforeSubmitting() {
    folder=$jobs/$1
    cd || exit
    unset LC_ALL CUDA_VISIBLE_DEVICES LOADEDMODULES _LMFILES_
}

# slurmSubmit KEY
slurmSubmit() {
    beforeSubmitting "$1"
    log=$(printf '%s\n' "$folder/log" | sed 's/%/%%/g')
    capture submit env GPUDESK_JOB="$folder" sbatch --parsable --output="$log" --error="$log" "$folder/script" "$folder"
}

# slurmTell KEY... Slurm is asked first, so that a job which it has forgotten has left all its traces.
slurmTell() {
    ask queue squeue --all --noheader --states=all --user="$(id -u)" \
        --Format='JobID:|,State:|,NodeList:|,exit_code:|,StartTime:|,EndTime:|,Reason:'
    tellTraces "$@"
}

gridEngineDescribe() {
    ask complexes qconf -sc
}

# gridEngineSubmit KEY. Without -w e, a request that no queue can serve would wait for ever.
gridEngineSubmit() {
    beforeSubmitting "$1"
    capture submit qsub -terse -w e -b n -wd "$HOME" -j y -o ":$folder/log" -v "GPUDESK_JOB=$folder" \
        "$folder/script" "$folder"
}

# gridEngineTell KEY:ID...
gridEngineTell() {
    ask queue qstat -xml -g t -u "$(id -un)"
    for pair; do
        [ -e "$jobs/${pair%:*}/exit" ] || [ -e "$jobs/${pair%:*}/stopped" ] || tellFate "${pair%:*}" "${pair#*:}"
        tellTraces "${pair%:*}"
    done
}

# tellFate KEY ID prints the error that holds a job up; or since when it has been gone, and what the accounts say of it.
tellFate() {
    if details=$(qstat -j "$2" 2>/dev/null </dev/null); then
        rm -f "$jobs/$1/gone"
        printf '%s\n' "$details" | sed -n "s/^error reason.*\]: */$1.error /p"
    elif [ -e "$jobs/$1/gone" ] || touch "$jobs/$1/gone" 2>/dev/null; then
        since=$(stat -c %Y "$jobs/$1/gone")
        echo "$1.gone $since $(($(date +%s) - since))"
        timeout 5 qacct -o "$(id -un)" -j "$2" 2>/dev/null </dev/null | sed -nE "s/^(failed|exit_status) +/$1.\1 /p"
    fi
}

# cancel KEY COMMAND... A job that the scheduler no longer knows needs no cancelling.
cancel() {
    key=$1
    shift
    markStopped "$key"
    said=$("$@" 2>&1 </dev/null) && return
    rm -f "$jobs/$key/stopped"
    case $said in
    *'does not exist'* | *'Invalid job id'* | *'already completing or completed'*) ;;
    *) fail "$said" ;;
    esac
}
