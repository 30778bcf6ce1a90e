# Builds files into the runner, where embeddedFiles() finds them by name.

function(embed_file name path)
    set_property(DIRECTORY APPEND PROPERTY EMBEDDED_NAMES ${name})
    set_property(DIRECTORY APPEND PROPERTY EMBEDDED_PATHS ${path})
endfunction()

# `paths` says where the assembler will find each file.
function(write_embedded_files source paths)
    get_property(names DIRECTORY PROPERTY EMBEDDED_NAMES)
    foreach(name IN LISTS names)
        list(FIND names ${name} index)
        list(GET paths ${index} path)
        string(APPEND DEFINITIONS "EMBED(embedded${index}, \"${path}\");\n")
        string(APPEND ENTRIES "        {\"${name}\", {embedded${index}Bytes, embedded${index}Size}},\n")
    endforeach()
    configure_file(cmake/EmbeddedFiles.cpp.in ${source} @ONLY)
endfunction()

function(generate_embedded_files target)
    get_property(paths DIRECTORY PROPERTY EMBEDDED_PATHS)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/EmbeddedFiles.cpp)
    write_embedded_files(${source} "${paths}")
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${source})
endfunction()
