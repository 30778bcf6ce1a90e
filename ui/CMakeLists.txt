gpudesk_add_library(widgets LINK gpudesk_base gpudesk_artwork Qt6::Svg Qt6::Widgets)
gpudesk_add_library(charts LINK gpudesk_widgets gpudesk_bench)
target_link_libraries(gpudesk_charts PRIVATE Qt6::Charts) # Nothing else may include it.
gpudesk_add_library(hosts LINK gpudesk_widgets gpudesk_watch)
gpudesk_add_library(access LINK gpudesk_widgets gpudesk_inventory)
gpudesk_add_library(files NAME browser LINK gpudesk_hosts gpudesk_files)
gpudesk_add_library(calendar LINK gpudesk_widgets gpudesk_booking)
gpudesk_add_library(results LINK gpudesk_charts)
gpudesk_add_library(editor LINK gpudesk_widgets gpudesk_bench)
gpudesk_add_library(benchmarks LINK gpudesk_results gpudesk_editor)
gpudesk_add_library(checks LINK gpudesk_widgets gpudesk_doctor)
gpudesk_add_library(welcome LINK gpudesk_widgets gpudesk_setup)
gpudesk_add_library(window LINK gpudesk_access gpudesk_browser gpudesk_checks gpudesk_welcome
    gpudesk_hosts gpudesk_calendar gpudesk_benchmarks gpudesk_demo)
