#!/bin/sh
# Builds ./gpudesk-runner from the bundle that Bundle.cmake packs, on a host that has neither CMake nor make.
#
#   sh build.sh [-c COMPILER] [-f FLAGS] [-u FILES_PER_UNIT]
#
# Prints "DONE TOTAL" after each step. Exit status: 3 with no compiler; 4 with none that will do, whose versions then go
# to standard error; 1 if the build fails.
set -u
cd "$(dirname "$0")" || exit 1

compiler=
extraFlags=
filesPerUnit=8 # Files that are compiled together parse the standard headers once, which is most of the work.
while getopts c:f:u: option; do
    case $option in
    c) compiler=$OPTARG ;;
    f) extraFlags=$OPTARG ;;
    u) filesPerUnit=$OPTARG ;;
    *) exit 2 ;;
    esac
done

# The system's own first. Red Hat keeps its newer compilers off PATH.
listCompilers() {
    command -v g++
    command -v c++
    listOnPath 'g++-'
    printf '%s\n' /opt/rh/gcc-toolset-*/root/usr/bin/g++ /opt/rh/devtoolset-*/root/usr/bin/g++
    command -v clang++
    listOnPath 'clang++-'
}

listOnPath() (
    IFS=:
    for folder in $PATH; do printf '%s\n' "$folder/$1"[0-9]*; done
)

# Sets $runtime to the flags that link the C++ library. A static one also serves the other hosts that share this home.
canBuild() {
    for runtime in '-static-libstdc++ -static-libgcc' ''; do
        # shellcheck disable=SC2086
        "$1" -std=c++17 -pthread $runtime trial.cpp -ldl -o out/trial >/dev/null 2>&1 </dev/null && return
    done
    return 1
}

chooseCompiler() {
    if [ -n "$compiler" ]; then printf '%s\n' "$compiler"; else listCompilers; fi >out/compilers
    : >out/rejected
    while IFS= read -r compiler; do
        [ -x "$compiler" ] || command -v "$compiler" >/dev/null || continue
        canBuild "$compiler" && return
        "$compiler" --version 2>&1 </dev/null | head -n 1 >>out/rejected
    done <out/compilers
    [ -s out/rejected ] || exit 3
    sort -u out/rejected >&2
    exit 4
}

# As CMake names it: "GNU 9.4.0".
describeCompiler() {
    if "$compiler" -dM -E -x c++ /dev/null | grep -q __clang__; then
        echo "Clang $("$compiler" -dumpversion)"
    else
        echo "GNU $("$compiler" -dumpfullversion)"
    fi
}

# addUnits PART FILE... lists them in out/units as "NUMBER PART SOURCE".
addUnits() {
    part=$1
    shift
    while [ $# -gt 0 ]; do
        unitCount=$((unitCount + 1))
        source=out/$unitCount.cpp
        [ "$filesPerUnit" -gt 1 ] || source=$1
        files=0
        while [ $# -gt 0 ] && [ "$files" -lt "$filesPerUnit" ]; do
            echo "#include \"$1\""
            files=$((files + 1))
            shift
        done >"out/$unitCount.cpp"
        echo "$unitCount $part $source" >>out/units
        objects="$objects out/$unitCount.o"
    done
}

planUnits() {
    unitCount=0
    objects=
    target=$("$compiler" -dumpmachine)
    while read -r name machine sources; do
        # shellcheck disable=SC2086
        case $machine in any | "${target%%-*}") addUnits "$name" $sources ;; esac
    done <parts/list
}

# A compiler may take 1 GiB, and the host is shared: more than eight would gain little.
countJobs() {
    jobs=$(nproc 2>/dev/null || echo 1)
    freeKib=$(sed -n 's/^MemAvailable: *\([0-9]*\).*/\1/p' /proc/meminfo)
    for limit in 8 $((${freeKib:-2097152} / 1048576)); do
        [ "$jobs" -le "$limit" ] || jobs=$limit
    done
    echo $((jobs > 0 ? jobs : 1))
}

runCompiler() {
    # shellcheck disable=SC2086
    nice -n 19 "$compiler" -pthread $extraFlags "$@" </dev/null
}

# Compiles the units that no other worker has claimed, and prints a line for each. The first error ends its log.
work() {
    while read -r number part source && [ ! -e out/failed ]; do
        mkdir "out/$number.claimed" 2>/dev/null || continue
        if runCompiler -std=c++17 -DNDEBUG -pipe -Wfatal-errors -I. -isystem include "@parts/$part.flags" \
            "-DGPUDESK_COMPILER=\"$description\"" -c "$source" -o "out/$number.o" 2>"out/$number.log"; then
            echo compiled
        else
            mv "out/$number.log" out/failed
        fi
    done <out/units
}

startWorkers() {
    workers=$(countJobs)
    while [ "$workers" -gt 0 ]; do
        work &
        workers=$((workers - 1))
    done
    wait
}

countSteps() {
    finished=0
    echo "0 $steps"
    while read -r _; do
        finished=$((finished + 1))
        echo "$finished $steps"
    done
}

rm -rf out && mkdir out || exit 1
export TMPDIR="$PWD/out" # The system's may be full, and nothing is left there if we are killed.

chooseCompiler
description=$(describeCompiler)
planUnits
steps=$((unitCount + 1))
startWorkers | countSteps
if [ -e out/failed ]; then
    cat out/failed >&2
    exit 1
fi
# shellcheck disable=SC2086
runCompiler $runtime $objects -ldl -o gpudesk-runner || exit 1
echo "$steps $steps"
