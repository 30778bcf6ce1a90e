#!/usr/bin/env bash
# Runs a Slurm cluster on loopback, as an ordinary user, until standard input closes. It prints "ready" once it takes jobs.
# $1: what installer/peers/slurm.sh has unpacked; $2: an empty folder; $3: a folder for the commands; then three ports.
set -euo pipefail
peer=$1 lab=$2 commands=$3 user=$(id -un) host=$(hostname -s)
libraries=$(dirname "$peer"/usr/lib/*/slurm-wlm)

# The daemons listen on the address of the machine's name.
[[ $(getent ahostsv4 "$host") == 127.* ]] || { echo "skip The name $host has no loopback address." && exit; }

mkdir -p "$lab"/{state,dev,sbin,spool/node{1,2}} "$commands"
cd "$lab"
# Slurm's code tells by a program's name which daemon it is in.
for daemon in slurmctld slurmd slurmstepd; do
    ln -s "$peer/usr/sbin/$daemon-wlm" "sbin/$daemon"
done
# A GPU's file must be a device.
ln -s /dev/null dev/gpu0
ln -s /dev/zero dev/gpu1
ln -s /dev/full dev/gpu2
cat >gres.conf <<END
NodeName=node1 Name=gpu Type=gtx480 File=$lab/dev/gpu[0-1]
NodeName=node2 Name=gpu Type=a100 File=$lab/dev/gpu2
END
cat >slurm.conf <<END
ClusterName=lab
SlurmctldHost=$host(127.0.0.1)
SlurmctldPort=$4
SlurmUser=$user
SlurmdUser=$user
PluginDir=$libraries/slurm-wlm
AuthInfo=socket=$lab/munge.sock
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation=$lab/state
SlurmdSpoolDir=$lab/spool/%n
SlurmctldPidFile=$lab/controller.pid
SlurmdPidFile=$lab/%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
MessageTimeout=60
KillWait=5
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
ReturnToService=2
GresTypes=gpu
NodeName=node1 NodeHostname=$host NodeAddr=127.0.0.1 Port=$5 CPUs=4 Gres=gpu:gtx480:2
NodeName=node2 NodeHostname=$host NodeAddr=127.0.0.1 Port=$6 CPUs=4 Gres=gpu:a100:1
PartitionName=gpu Nodes=ALL Default=YES State=UP MaxTime=2-0
END

export SLURM_CONF=$lab/slurm.conf LD_LIBRARY_PATH=$libraries:$libraries/slurm-wlm PATH=$peer/usr/bin:$peer/usr/sbin:$PATH
wrap() {
    printf '#!/bin/sh\nSLURM_CONF=%s LD_LIBRARY_PATH=%s exec %s "$@"\n' "$SLURM_CONF" "$LD_LIBRARY_PATH" "$1" >"$2"
    chmod 755 "$2"
}
for command in sbatch scancel scontrol sinfo squeue srun; do
    wrap "$peer/usr/bin/$command" "$commands/$command"
done

stop() {
    set +e
    timeout 10 scancel --full --signal=KILL --user="$user"
    timeout 10 scancel --user="$user"
    for _ in {1..50}; do
        [[ -n $(timeout 10 squeue --noheader) ]] || break
        sleep 0.2
    done
    # shellcheck disable=SC2046
    kill -KILL $(jobs -p)
}
trap 'stop 2>/dev/null' EXIT

mungekey --create --keyfile="$lab/munge.key"
munged --foreground --force --key-file="$lab/munge.key" --socket="$lab/munge.sock" --pid-file="$lab/munge.pid" \
    --seed-file="$lab/munge.seed" &>munge.log &
until [[ -S munge.sock ]]; do sleep 0.1; done
"$lab/sbin/slurmctld" -D -c &>controller.log &
for node in node1 node2; do
    "$lab/sbin/slurmd" -D -N "$node" -d "$lab/sbin/slurmstepd" &>"$node.log" &
done
until [[ $(sinfo --noheader --format='%D %T' 2>&1) == '2 idle' ]]; do
    ((SECONDS < 90)) || { tail ./*.log >&2 && exit 1; }
    sleep 0.3
done

echo ready
cat >/dev/null
