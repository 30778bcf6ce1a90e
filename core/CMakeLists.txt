# Each folder is a library that links only to those above it.

gpudesk_add_library(base LINK Qt6::Core Qt6::Sql gpudesk_resources)
gpudesk_add_library(lab LINK gpudesk_base tomlplusplus::tomlplusplus)
gpudesk_add_library(remote LINK gpudesk_lab ssh)
target_link_libraries(gpudesk_remote PRIVATE qt6keychain)
gpudesk_add_library(files LINK gpudesk_remote)
gpudesk_add_library(setup LINK gpudesk_remote)
gpudesk_add_library(inventory LINK gpudesk_remote)
gpudesk_add_library(booking LINK gpudesk_inventory)
gpudesk_add_library(watch LINK gpudesk_booking)
gpudesk_add_library(bench LINK gpudesk_watch)
gpudesk_add_library(doctor LINK gpudesk_bench)
gpudesk_add_library(demo LINK gpudesk_booking)
