# shellcheck shell=sh
# Talks to Slurm or Grid Engine. $1 names a function, of this script or of one before it, and the rest are its arguments.

# The user's own settings would filter the lists.
unset SQUEUE_ACCOUNT SQUEUE_ARRAY SQUEUE_LICENSES SQUEUE_NAMES SQUEUE_PARTITION SQUEUE_QOS SQUEUE_STATES SQUEUE_USERS

# Sites set Grid Engine's variables in the login's profile, which a command over SSH does not pass through.
if [ -z "$SGE_ROOT" ] && qstat=$(command -v qstat); then
    # shellcheck disable=SC1091
    [ ! -r "${qstat%/*}/../../default/common/settings.sh" ] || . "${qstat%/*}/../../default/common/settings.sh"
fi

# capture KEY COMMAND... prints its output after KEY, and then its complaints and last its exit status after KEY-said.
capture() {
    captured=$1
    shift
    { said=$({ { "$@" </dev/null; printf '\n%s\n' $? >&2; } | sed "s/^/$captured /" >&3; } 2>&1); } 3>&1
    echo
    printf '%s\n' "$said" | sed "s/^/$captured-said /"
}

# ask KEY COMMAND... does the same for a question, whose answer has its times in UTC.
ask() (
    export TZ=UTC0 SLURM_TIME_FORMAT=%s
    capture "$@"
)

# The nodes, the queue and the reservations.
survey_slurm() {
    ask nodes scontrol --details --oneliner show node

    # A field with a suffix and no width is never cut short.
    fields='JobID:|,JobArrayID:|,UserName:|,Partition:|,State:|,NodeList:|,NumNodes:|,NumCPUs:|'
    fields=$fields',tres-alloc:|,tres-per-job:|,tres-per-node:|,StartTime:|,EndTime:|,Reason:|,Name:'
    ask queue squeue --all --noheader --Format="$fields"

    # Only scontrol tells which cards a job has. The rest of its report would be megabytes.
    ask allotments scontrol --details show job | sed -n -e 's/^\(allotments JobId=[0-9]*\) .*/\1/p' -e '/^allotments  *Nodes=/p'

    ask reservations scontrol --oneliner show reservation
}

gpusLeft() {
    printf '%s\n' "$1" | grep -iE "name='[^']*(gpu|cuda)[^']*' dominance='.c'|<resource .* type=\"qc\""
}

# askOfNodes RESOURCES. qhost leaves out the resources that a site has defined on queues.
askOfNodes() {
    ask nodes qhost -xml -q -F
    [ -z "$1" ] || ask instances qstat -xml -f -F "$1" -u "$(id -un)"
}

survey_gridengine() {
    complexes=$(ask complexes qconf -sc)
    printf '%s\n' "$complexes"
    resources=$(printf '%s\n' "$complexes" |
        awk '$1 == "complexes" && tolower($2) ~ /gpu|cuda/ { printf "%s%s", comma, $2; comma = "," }')

    # A host's GPUs are those that are left plus those that jobs have, so no job may take any between the two answers.
    nodes=$(askOfNodes "$resources")
    for _ in 1 2 3; do
        before=$(gpusLeft "$nodes")
        queue=$(ask queue qstat -xml -r -g t -u '*')
        nodes=$(askOfNodes "$resources")
        [ "$before" != "$(gpusLeft "$nodes")" ] || break
    done
    printf '%s\n' "$queue" "$nodes"

    # The list leaves out their nodes.
    ids=$(qrstat -u '*' 2>/dev/null </dev/null | awk '$1 ~ /^[0-9]+$/ { printf "%s%s", comma, $1; comma = "," }')
    [ -z "$ids" ] || ask reservations qrstat -xml -ar "$ids"
}

"$@"
