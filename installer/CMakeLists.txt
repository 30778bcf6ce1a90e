# What `cmake --install` installs, as the components `desktop` and `server`. The target `programs` builds all of it.

add_custom_target(programs ALL)

# install_generated(PROGRAM COMPONENT KIND PATH) installs what `PROGRAM --generate KIND` prints.
function(install_generated program component kind path)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${program}.${kind})
    add_custom_command(OUTPUT ${file} COMMAND ${program} --generate ${kind} > ${file} DEPENDS ${program} VERBATIM)
    target_sources(programs PRIVATE ${file})
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET path FILENAME name)
    install(FILES ${file} DESTINATION ${folder} RENAME ${name} COMPONENT ${component})
endfunction()

function(install_manuals program component)
    install_generated(${program} ${component} man share/man/man1/${program}.1)
    install_generated(${program} ${component} bash share/bash-completion/completions/${program})
    install_generated(${program} ${component} zsh share/zsh/site-functions/_${program})
    install_generated(${program} ${component} fish share/fish/vendor_completions.d/${program}.fish)
    install(FILES ../README.md DESTINATION share/doc/${program} COMPONENT ${component})
    install(DIRECTORY ../docs DESTINATION share/doc/${program} COMPONENT ${component})
endfunction()

# The app looks for the runner and its sources beside itself, so all three stay together, and bin/ gets a link.
set(runner ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gpudesk-runner)
file(CREATE_LINK ../libexec/gpudesk/gpudesk ${CMAKE_CURRENT_BINARY_DIR}/gpudesk SYMBOLIC)
install(TARGETS gpudesk DESTINATION libexec/gpudesk COMPONENT desktop)
install(PROGRAMS ${runner} DESTINATION libexec/gpudesk COMPONENT desktop)
install(FILES ${runner}-sources.tar.gz DESTINATION libexec/gpudesk COMPONENT desktop)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gpudesk DESTINATION bin COMPONENT desktop)
install(FILES desktop/gpudesk.desktop DESTINATION share/applications COMPONENT desktop)
install(FILES desktop/app.gpudesk.gpudesk.metainfo.xml DESTINATION share/metainfo COMPONENT desktop)
install(FILES ../resources/icons/gpudesk.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT desktop)
install_manuals(gpudesk desktop)

install(TARGETS gpudesk-server DESTINATION bin COMPONENT server)
install(FILES server/gpudesk-server.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES server/gpudesk-server.conf DESTINATION lib/sysusers.d COMPONENT server)
install_manuals(gpudesk-server server)
