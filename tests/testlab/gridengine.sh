#!/usr/bin/env bash
# Runs a Grid Engine cluster on loopback, as an ordinary user, until standard input closes. It prints "ready" once it
# takes jobs.
# $1: what installer/peers/gridengine.sh has unpacked; $2: an empty folder; $3: a folder for the commands; then two ports.
set -euo pipefail
peer=$1 lab=$2 commands=$3 user=$(id -un)
programs=$peer/usr/lib/gridengine defaults=$peer/usr/share/gridengine
libraries=$(dirname "$peer"/usr/lib/*/libjemalloc.so.2):$programs

mkdir -p "$lab"/{default/common,spooldb,qmaster,execd,tmp,bin,lib,utilbin} "$commands"
cd "$lab"
ln -s "$defaults/util" util
for folder in bin lib utilbin; do
    ln -s "$programs" "$folder/$(util/arch)"
done

settings=(SGE_ROOT="$lab" SGE_CELL=default SGE_QMASTER_PORT="$4" SGE_EXECD_PORT="$5" LD_LIBRARY_PATH="$libraries"
    LD_PRELOAD="$peer/preload.so")
export "${settings[@]}" PATH=$programs:$PATH SGE_ND=1
for command in qacct qconf qdel qhost qmod qrstat qrsub qstat qsub; do
    printf '#!/bin/sh\n%s exec %s "$@"\n' "${settings[*]}" "$programs/$command" >"$commands/$command"
    chmod 755 "$commands/$command"
done

# configure NAME=VALUE... changes these settings of the configuration on standard input.
configure() {
    local setting edits=()
    for setting; do
        edits+=(-e "s|^${setting%%=*} .*|${setting%%=*} ${setting#*=}|")
    done
    sed -e "s|/var/spool/gridengine|$lab|" "${edits[@]}"
}

await() {
    until "$@" &>/dev/null; do
        ((SECONDS < 90)) || { tail ./*.log qmaster/messages >&2 && exit 1; }
        sleep 0.3
    done
}

isQueueOpen() {
    [[ $(qhost -q -xml) == *"'state_string'><"* ]]
}

stop() {
    set +e
    timeout 10 qdel -u "$user" >&2
    for _ in {1..50}; do
        [[ -n $(timeout 10 qstat) ]] || break
        sleep 0.2
    done
    # shellcheck disable=SC2046
    kill -KILL $(jobs -p)
}
trap 'stop 2>/dev/null' EXIT

configure admin_user="$user" ignore_fqdn=true binary_path="$programs" <"$defaults/default-bootstrap" \
    >default/common/bootstrap
echo localhost >default/common/act_qmaster
echo "localhost $(hostname)" >default/common/host_aliases
configure mailer=/bin/true min_uid=0 min_gid=0 load_report_time=00:00:05 \
    'reporting_params=accounting=true flush_time=00:00:01' <"$defaults/default-configuration" >global
{
    spoolinit berkeleydb libspoolb "$lab/spooldb" init
    spooldefaults.bin configuration global
    spooldefaults.bin complexes util/resources/centry
    spooldefaults.bin usersets util/resources/usersets
    spooldefaults.bin managers "$user"
    sge_qmaster &>qmaster.log &
    await qconf -sh

    qconf -as localhost
    { qconf -sc && printf '%s\n' 'gpu gpu RESTRING == YES NO NONE 0' 'ngpus ngpus INT <= YES YES 0 0'; } >complexes
    qconf -Mc complexes
    printf '%s\n' 'hostname localhost' 'complex_values gpu=GTX480,ngpus=2' \
        {load_scaling,user_lists,xuser_lists,projects,xprojects,usage_scaling,report_variables}' NONE' >host
    qconf -Ae host
    printf '%s\n' 'pe_name smp' 'slots 99' {user_lists,xuser_lists,start_proc_args,stop_proc_args}' NONE' \
        "allocation_rule \$pe_slots" {control_slaves,accounting_summary}' FALSE' 'job_is_first_task TRUE' \
        'urgency_slots min' 'qsort_args NONE' >smp
    qconf -Ap smp
    qconf -sq | configure qname=gpu.q hostlist=localhost slots=4 load_thresholds=NONE pe_list=smp shell=/bin/sh \
        tmpdir="$lab/tmp" h_rt=48:00:00 >queue
    qconf -Aq queue
    qconf -ssconf | configure schedule_interval=0:0:1 >scheduler
    qconf -Msconf scheduler
} >&2
# A job's home is that of its account, which is to be ours.
echo "$user:x:$(id -u):$(id -g)::$HOME:/bin/sh" >passwd
echo "$(id -gn):x:$(id -g):" >group
LD_PRELOAD="$LD_PRELOAD libnss_wrapper.so" NSS_WRAPPER_PASSWD=$lab/passwd NSS_WRAPPER_GROUP=$lab/group \
    sge_execd &>execd.log &
await isQueueOpen

echo ready
cat >/dev/null
