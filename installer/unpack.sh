# Getting the programs of Debian packages without installing them, which would start their services.
# shellcheck shell=bash

# unpack_packages FOLDER PACKAGE... does nothing if FOLDER holds just these packages already.
unpack_packages() (
    local folder=$1 package
    shift
    [[ ! -f $folder/unpacked || $(<"$folder/unpacked") != "$*" ]] || exit 0
    echo "Unpacking $* into $folder, without installing anything"
    mkdir -p "$folder/lists/partial"
    cd "$folder" || exit
    rm -f ./*.deb
    # Package lists of its own need no root, and are never out of date.
    local apt=(apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" download "$@"
    for package in ./*.deb; do
        dpkg-deb --extract "$package" .
    done
    rm -rf lists ./*.bin ./*.deb
    echo "$*" >unpacked
) >&2
