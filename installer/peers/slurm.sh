#!/usr/bin/env bash
# Puts Slurm and MUNGE into the folder $1. tests/testlab/slurm.sh starts them.
set -euo pipefail

# shellcheck source=installer/unpack.sh
source "$(dirname "$(readlink -f "$0")")/../unpack.sh"
unpack_packages "${1:?Name a folder}" slurmctld slurmd slurm-client slurm-wlm-basic-plugins munge libmunge2 \
    libhwloc15 libnuma1
