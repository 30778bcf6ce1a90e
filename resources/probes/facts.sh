#!/bin/sh
# Describes what seldom changes on a host: its system, software and folders. Follows inventory-common.sh.
# $1: the seconds after which a hung command is killed. The rest: the scratch folders.
#
# Any part may hang on a network folder, so all run side by side, and each writes whole lines, one at a time.
# "checked NAME" says that the search for a piece of software is complete.

limit=$1
shift
cd / || exit

# found NAME VERSION PLACE
found() {
    printf 'software %s\t%s\t%s\n' "$1" "$2" "$3"
}

each_line() {
    while IFS= read -r line; do
        printf '%s%s\n' "$1" "$line"
    done
}

# The folders that its arguments lead to, each once.
real_folders() {
    for folder; do
        [ ! -d "$folder" ] || readlink -f "$folder"
    done | sort -u
}

# The folder above the bin that holds a command.
home_of() {
    program=$(command -v "$1") && program=$(readlink -f "$program") && echo "${program%/bin/*}"
}

describe_system() {
    echo "os $(sed -n 's/^PRETTY_NAME=//p' /etc/os-release | tr -d '"')"
    echo "kernel $(uname -r)"
    echo "architecture $(uname -m)"
    echo "processor $({ cat /proc/cpuinfo; lscpu; } | sed -n 's/^[Mm]odel name[[:space:]]*:[[:space:]]*//p' | head -n 1)"
}

find_toolkits() {
    real_folders /usr/local/cuda* /opt/cuda* "$CUDA_HOME" "$(home_of nvcc)" | while IFS= read -r root; do
        version=$(limited "$limit" "$root/bin/nvcc" --version | sed -n 's/.*, V\([0-9.]*\).*/\1/p')
        [ -n "$version" ] || version=$(cat "$root/version.json" "$root/version.txt" | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1)
        [ -z "$version" ] || found cuda "$version" "$root"
    done
    echo "checked cuda"
    real_folders /opt/rocm* "$ROCM_PATH" | while IFS= read -r root; do
        [ ! -r "$root/.info/version" ] || found rocm "$(head -n 1 "$root/.info/version")" "$root"
    done
    echo "checked rocm"
}

# Starting MATLAB would take a minute and a licence.
find_matlab() {
    real_folders /usr/local/MATLAB/R* /opt/MATLAB/R* /opt/matlab/R* "$(home_of matlab)" | while IFS= read -r root; do
        found matlab "$({ cat "$root/VersionInfo.xml"; echo "$root"; } | grep -Eo 'R20[0-9]{2}[ab]' | head -n 1)" "$root"
    done
    echo "checked matlab"
}

# Importing TensorFlow would take many seconds and all of a GPU's memory. This runs on Python 2.7 too.
read_packages='
import os, re, sys
print("python\t%d.%d.%d\t%s" % (sys.version_info[:3] + (sys.executable,)))
wanted = re.compile(r"(tensorflow|torch|virtualenv)(_gpu|_cpu|_rocm)?(-[0-9].*)?\.(dist|egg)-info$", re.I)
for folder in filter(os.path.isdir, sys.path):
    for match in filter(None, map(wanted.match, os.listdir(folder) if os.access(folder, os.R_OK) else [])):
        entry = os.path.join(folder, match.group(0))
        for path in filter(os.path.isfile, [entry + "/METADATA", entry + "/PKG-INFO", entry]):
            version = re.search(br"^Version: *(\S+)", open(path, "rb").read(4096), re.M)
            name = match.group(1).lower().replace("torch", "pytorch")
            print("%s\t%s\t%s" % (name, version.group(1).decode() if version else "", folder))
'

find_python() {
    complete=yes seen=''
    for python in python3 python python2; do
        has $python || continue
        path=$(readlink -f "$(command -v $python)")
        case $seen in *"<$path>"*) continue ;; esac
        seen="$seen<$path>"
        packages=$(limited "$limit" $python -B -c "$read_packages")
        [ $? -ne 137 ] || complete=''
        [ -z "$packages" ] || printf '%s\n' "$packages" | each_line 'software '
    done
    [ -z "$complete" ] || printf 'checked %s\n' python virtualenv tensorflow pytorch
}

# Unlike clinfo, this opens no context on a GPU that somebody else may have booked.
read_platforms='
from ctypes import *
cl = CDLL("libOpenCL.so.1")
platforms, count = (c_void_p * 32)(), c_uint()
cl.clGetPlatformIDs(32, platforms, byref(count))
def text(platform, key):
    value = create_string_buffer(1024)
    cl.clGetPlatformInfo(c_void_p(platform), key, c_size_t(1024), value, None)
    return value.value.decode("ascii", "ignore")
for platform in platforms[:count.value]:
    print("opencl\t%s\t%s" % (text(platform, 0x0901).split()[1], text(platform, 0x0902)))
'

find_opencl() {
    if platforms=$(limited "$limit" python3 -B -c "$read_platforms"); then
        [ -z "$platforms" ] || printf '%s\n' "$platforms" | each_line 'software '
    else
        for file in "${OCL_ICD_VENDORS:-/etc/OpenCL/vendors}"/*.icd; do
            [ ! -e "$file" ] || found opencl '' "$file"
        done
    fi
    echo "checked opencl"
}

# Whoever may write to the daemon's socket may use Docker, so the daemon need not be asked.
find_docker() {
    if has docker; then
        found docker "$(limited "$limit" docker --version | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1)" "$(command -v docker)"
        socket=${DOCKER_HOST:-unix:///var/run/docker.sock}
        [ -n "$DOCKER_HOST" ] || [ ! -S "$XDG_RUNTIME_DIR/docker.sock" ] || socket=unix://$XDG_RUNTIME_DIR/docker.sock
        case $socket in unix://*)
            if [ ! -S "${socket#unix://}" ]; then
                echo "docker stopped"
            elif [ -w "${socket#unix://}" ]; then
                echo "docker allowed"
            else
                echo "docker denied"
            fi
            ;;
        esac
    fi
    echo "checked docker"
}

# "module" is a function of the login shell, and at some sites only of an interactive one.
# shellcheck disable=SC2016
list_modules='
for file in /etc/bashrc /etc/bash.bashrc ~/.bashrc; do
    type module || { PS1=${PS1:-$} && . "$file"; }
done >/dev/null 2>&1
type module >/dev/null 2>&1 && printf "\ngpudesk-modules\n" && module -t avail 2>&1
'

find_modules() {
    limited "$limit" bash -l -c "$list_modules" | sed '1,/^gpudesk-modules$/d' | head -n 5000 | each_line 'module '
}

# measure NUMBER FOLDER
measure() {
    # shellcheck disable=SC2016
    sizes=$(limited "$limit" sh -c '[ -d "$1" ] || exit 3; df -Pk -- "$1"' sh "$2")
    case $? in
    0) printf 'folder.%s %s\n' "$1" "$(printf '%s\n' "$sizes" | tail -n 1)" ;;
    3) echo "folder.$1 missing" ;;
    esac
}

printf '%s\n' "$HOME" | each_line 'home '
{
    number=0
    for folder in "$HOME" "$@"; do
        measure $number "$folder" &
        number=$((number + 1))
    done
    for part in describe_system find_toolkits find_matlab find_python find_opencl find_docker find_modules; do
        $part &
    done
    wait
} 2>/dev/null
