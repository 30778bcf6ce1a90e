# shellcheck shell=sh disable=SC2154
# The jobs of a scheduler. It follows job-common.sh, and cluster.sh follows it.

# A job inherits nothing that is only ours or the login node's, and loads its modules anew after its own login.
beforeSubmitting() {
    folder=$jobs/$1
    cd || exit
    unset LC_ALL CUDA_VISIBLE_DEVICES LOADEDMODULES _LMFILES_
}

# handOver COMMAND... keeps the answer in the job's folder, where it outlasts a connection that breaks.
handOver() {
    trap '' HUP
    capture submit "$@" >"$folder/submitted"
    cat "$folder/submitted"
}

# idOf KEY prints the scheduler's id of a job, from that answer.
idOf() {
    sed -nE 's/^submit ([0-9]+)([;.][^ ]*)?$/\1/p' "$jobs/$1/submitted" 2>/dev/null | head -n 1
}

# slurmSubmit KEY
slurmSubmit() {
    beforeSubmitting "$1"
    log=$(printf '%s\n' "$folder/log" | sed 's/%/%%/g')
    handOver env GPUDESK_JOB="$folder" sbatch --parsable --output="$log" --error="$log" "$folder/script" "$folder"
}

# slurmTell KEY... Slurm is asked first, so that a job which it has forgotten has left all its traces.
slurmTell() {
    for key; do
        echo "$key.id $(idOf "$key")"
        [ -z "$(find "$jobs/$key/submitted" -size 0 -mmin -10 2>/dev/null)" ] || echo "$key.submitting yes"
    done
    ask queue squeue --all --noheader --states=all --user="$(id -u)" \
        --Format='JobID:|,State:|,NodeList:|,exit_code:|,StartTime:|,EndTime:|,Reason:'
    tellTraces "$@"
}

# gridEngineDescribe [parallel] prints the resources, and if asked each parallel environment with its allocation rule.
gridEngineDescribe() {
    ask complexes qconf -sc
    [ -n "$1" ] || return 0
    for name in $(qconf -spl 2>/dev/null </dev/null); do
        qconf -sp "$name" 2>/dev/null </dev/null | awk -v name="$name" '$1 == "allocation_rule" { print "parallel", name, $2 }'
    done
}

# gridEngineSubmit KEY. Without -w e, a request that no queue can serve would wait for ever.
gridEngineSubmit() {
    beforeSubmitting "$1"
    handOver qsub -terse -w e -b n -wd "$HOME" -j y -o ":$folder/log" -v "GPUDESK_JOB=$folder" \
        "$folder/script" "$folder"
}

# gridEngineTell KEY:ID...
gridEngineTell() {
    ask queue qstat -xml -g t -u "$(id -un)"
    for pair; do
        key=${pair%:*} id=${pair#*:}
        [ -n "$id" ] || id=$(idOf "$key")
        echo "$key.id $id"
        [ -e "$jobs/$key/exit" ] || [ -e "$jobs/$key/stopped" ] || tellFate "$key" "${id:-0}"
        tellTraces "$key"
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

# cancel KEY COMMAND ID. A job that the scheduler no longer knows needs no cancelling.
cancel() {
    key=$1 id=${3:-$(idOf "$1")}
    markStopped "$key"
    [ -n "$id" ] || return 0
    said=$("$2" "$id" 2>&1 </dev/null) && return
    rm -f "$jobs/$key/stopped"
    case $said in
    *'does not exist'* | *'Invalid job id'* | *'already completing or completed'*) ;;
    *) fail "$said" ;;
    esac
}
