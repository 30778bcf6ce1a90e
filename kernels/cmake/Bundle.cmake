# Packs the runner's sources into gpudesk-runner-sources.tar.gz, which the app sends to a host where the runner does not
# start. Sources and flags are read from the targets. The archive holds:
#   build.sh, trial.cpp   from kernels/bundle
#   parts/list            lines of "PART MACHINE SOURCE...", whose sources may be compiled as one unit
#   parts/PART.flags      the part's compiler flags, as a response file
#   kernels/, generated/  the sources, and what this build made of them
#   include/              the header-only libraries

set(BUNDLE_DIR ${CMAKE_CURRENT_BINARY_DIR}/bundle)

# The archive is packed from a tree of links, so an edit needs no new configuration.
function(bundle_file name path)
    get_filename_component(folder ${BUNDLE_DIR}/tree/${name} DIRECTORY)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${path} ${BUNDLE_DIR}/tree/${name} SYMBOLIC)
    set_property(DIRECTORY APPEND PROPERTY BUNDLED_NAMES ${name})
    set_property(DIRECTORY APPEND PROPERTY BUNDLED_PATHS ${path})
endfunction()

function(bundle_text name text)
    file(GENERATE OUTPUT ${BUNDLE_DIR}/${name} CONTENT "${text}")
    bundle_file(${name} ${BUNDLE_DIR}/${name})
endfunction()

function(bundle_matches prefix root pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${pattern})
    foreach(file IN LISTS files)
        bundle_file(${prefix}/${file} ${root}/${file})
    endforeach()
endfunction()

# Bundles a file of kernels/ or of this build, and gives its name in the archive.
function(bundle_source source result)
    get_filename_component(path ${source} ABSOLUTE BASE_DIR ${KERNELS_DIR})
    file(RELATIVE_PATH name ${CMAKE_CURRENT_BINARY_DIR} ${path})
    if(name MATCHES "^\\.\\./")
        file(RELATIVE_PATH name ${KERNELS_DIR} ${path})
        set(name kernels/${name})
    else()
        get_filename_component(name ${name} NAME)
        set(name generated/${name})
    endif()
    bundle_file(${name} ${path})
    set(${result} ${name} PARENT_SCOPE)
endfunction()

# The build's own EmbeddedFiles.cpp names the files by this computer's paths.
function(bundle_embedded_files)
    get_property(paths DIRECTORY PROPERTY EMBEDDED_PATHS)
    foreach(path IN LISTS paths)
        bundle_source(${path} name)
        list(APPEND bundled ${name})
    endforeach()
    write_embedded_files(${BUNDLE_DIR}/EmbeddedFiles.cpp "${bundled}")
endfunction()

# Without warnings, which would bury a host's error, and without what build.sh knows better.
function(flags_of target result)
    get_property(options TARGET ${target} PROPERTY COMPILE_OPTIONS)
    get_property(definitions TARGET ${target} PROPERTY COMPILE_DEFINITIONS)
    list(TRANSFORM definitions PREPEND -D)
    set(flags ${options} ${definitions})
    list(FILTER flags EXCLUDE REGEX "^-W|^-DGPUDESK_COMPILER=")
    set(${result} ${flags} PARENT_SCOPE)
endfunction()

# bundle_part(PART MACHINE TARGET FLAG...) has a host compile the target's sources, if it is that machine or for `any`.
function(bundle_part part machine target)
    list(TRANSFORM ARGN REPLACE "^.+$" "'\\0'\n" OUTPUT_VARIABLE lines)
    string(CONCAT flags "" ${lines})
    bundle_text(parts/${part}.flags "${flags}")

    get_property(sources TARGET ${target} PROPERTY SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_source_file_property(alone ${source} SKIP_UNITY_BUILD_INCLUSION)
        if(source MATCHES "/EmbeddedFiles\\.cpp$" AND IS_ABSOLUTE ${source})
            set(source ${BUNDLE_DIR}/EmbeddedFiles.cpp)
        endif()
        bundle_source(${source} name)
        if(alone)
            set_property(DIRECTORY APPEND_STRING PROPERTY BUNDLED_PARTS "${part} ${machine} ${name}\n")
        else()
            string(APPEND together " ${name}")
        endif()
    endforeach()
    set_property(DIRECTORY APPEND_STRING PROPERTY BUNDLED_PARTS "${part} ${machine}${together}\n")
endfunction()

# The order is the linker's, which keeps the first copy of an inline function: that must be one that any processor runs.
function(bundle_parts)
    foreach(target IN LISTS ARGN ITEMS kernels-baseline)
        flags_of(${target} flags)
        bundle_part(${target} any ${target} ${flags})
    endforeach()
    # These come from the baseline, because a build on Arm has no targets for them.
    foreach(isa IN LISTS X86_ISAS)
        flags_of(kernels-baseline flags)
        list(TRANSFORM flags REPLACE "=Baseline$" "=${isa}")
        string(TOLOWER kernels-${isa} part)
        bundle_part(${part} x86_64 kernels-baseline ${flags} ${${isa}_FLAGS})
    endforeach()
    get_property(parts DIRECTORY PROPERTY BUNDLED_PARTS)
    bundle_text(parts/list "${parts}")
endfunction()

# Hosts know the archive by its hash, so it holds no date, owner or path of this computer.
function(pack_bundle archive)
    get_property(names DIRECTORY PROPERTY BUNDLED_NAMES)
    get_property(paths DIRECTORY PROPERTY BUNDLED_PATHS)
    list(REMOVE_DUPLICATES names)
    list(SORT names)
    list(JOIN names "\n" listing)
    file(GENERATE OUTPUT ${BUNDLE_DIR}/names CONTENT "${listing}\n")
    add_custom_command(
        OUTPUT ${archive}
        COMMAND tar --create --file=${archive} "--use-compress-program=gzip -n" --format=ustar --dereference
            --hard-dereference --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=a=r,u+w
            --directory=${BUNDLE_DIR}/tree --files-from=${BUNDLE_DIR}/names
        DEPENDS ${paths} ${BUNDLE_DIR}/names
        COMMENT "Packing the runner's sources"
        VERBATIM)
endfunction()

# add_source_bundle(RUNNER LIBRARY...) puts the archive beside the runner, whenever that is built.
function(add_source_bundle runner)
    bundle_file(build.sh ${KERNELS_DIR}/bundle/build.sh)
    bundle_file(trial.cpp ${KERNELS_DIR}/bundle/trial.cpp)
    bundle_matches(kernels ${KERNELS_DIR} *.h)
    bundle_matches(include ${OPENCL_HPP_INCLUDE_DIR} CL/*)
    bundle_matches(include ${NLOHMANN_JSON_INCLUDE_DIR} nlohmann/*)
    bundle_embedded_files()
    bundle_parts(${runner} ${ARGN})

    get_property(folder TARGET ${runner} PROPERTY RUNTIME_OUTPUT_DIRECTORY)
    get_filename_component(folder "${folder}" ABSOLUTE BASE_DIR ${CMAKE_CURRENT_BINARY_DIR})
    set(archive ${folder}/${runner}-sources.tar.gz)
    pack_bundle(${archive})
    add_custom_target(${runner}-sources DEPENDS ${archive})
    add_dependencies(${runner} ${runner}-sources)
    if(NVCC_VERSION)
        add_dependencies(${runner}-sources ${ARGN}) # Or make would run nvcc for both targets at once.
    endif()
endfunction()
