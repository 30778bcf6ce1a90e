#!/bin/sh
# Describes a host's GPUs: "key value" lines, then a line "report", then all that nvidia-smi printed.
# $1: the seconds after which a hung nvidia-smi is killed, so that none is left behind.

echo "login $(id -un 2>/dev/null || id -u)"

# An SSH command gets a bare PATH.
PATH=$PATH:/usr/bin:/usr/local/bin:/usr/local/nvidia/bin:/opt/bin:/usr/lib/wsl/lib
command -v nvidia-smi >/dev/null || exit 0

if command -v timeout >/dev/null; then
    report=$(timeout -s KILL "$1" nvidia-smi -q -x 2>&1 </dev/null)
else
    report=$(nvidia-smi -q -x 2>&1 </dev/null)
fi
echo "status $?"

# Owners go by uid, as ps cuts long names short. A pid may be gone already, or belong to another namespace.
for pid in $(printf '%s\n' "$report" | sed -n 's|.*<pid>\([0-9][0-9]*\)</pid>.*|\1|p' | sort -u); do
    uid=$(sed -n 's/^Uid:[[:space:]]*\([0-9]*\).*/\1/p' "/proc/$pid/status" 2>/dev/null)
    [ -n "$uid" ] || continue
    entry=$(getent passwd "$uid" 2>/dev/null) || entry=$uid
    printf 'owner %s %s\n' "$pid" "${entry%%:*}"
done

printf 'report\n%s\n' "$report"
