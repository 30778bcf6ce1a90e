gpudesk_add_library(workspace LINK gpudesk_doctor gpudesk_setup gpudesk_tensorhive gpudesk_demo)
gpudesk_add_library(commands LINK gpudesk_workspace gpudesk_exchange gpudesk_charts CLI11::CLI11)
gpudesk_add_library(desktop LINK gpudesk_workspace gpudesk_window)

add_executable(gpudesk main.cpp)
target_link_libraries(gpudesk PRIVATE gpudesk_commands gpudesk_desktop)
add_dependencies(gpudesk gpudesk-runner) # It looks for the runner beside itself.
