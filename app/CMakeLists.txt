gpudesk_add_library(terminal LINK gpudesk_remote)
gpudesk_add_library(manual LINK gpudesk_base CLI11::CLI11)
gpudesk_add_library(workspace LINK gpudesk_terminal gpudesk_client gpudesk_doctor gpudesk_setup gpudesk_tensorhive gpudesk_demo)
gpudesk_add_library(commands LINK gpudesk_workspace gpudesk_manual gpudesk_exchange gpudesk_charts CLI11::CLI11)
gpudesk_add_library(desktop LINK gpudesk_workspace gpudesk_window)
gpudesk_add_library(server NAME daemon
    LINK gpudesk_terminal gpudesk_manual gpudesk_server gpudesk_watchman gpudesk_client CLI11::CLI11)

add_executable(gpudesk main.cpp)
target_link_libraries(gpudesk PRIVATE gpudesk_commands gpudesk_desktop)
add_dependencies(gpudesk gpudesk-runner) # It looks for the runner beside itself.

add_executable(gpudesk-server server-main.cpp)
target_link_libraries(gpudesk-server PRIVATE gpudesk_daemon)
