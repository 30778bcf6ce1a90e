#!/usr/bin/env bash
# Puts TensorHive into the folder $1, with the Python that its pinned libraries need. tests/testlab/tensorhive.sh starts it.
set -euo pipefail

folder=${1:?Name a folder}
[[ -f $folder/complete ]] && exit
if ! command -v micromamba >/dev/null; then
    echo "TensorHive needs Python 3.8, which is fetched with micromamba. Install that first." >&2
    exit 1
fi
micromamba create --quiet --yes --prefix "$folder" --channel conda-forge python=3.8 pip
"$folder/bin/python" -m pip install --quiet --prefer-binary --root-user-action=ignore tensorhive==1.1.0
touch "$folder/complete"
