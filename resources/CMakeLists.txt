# What is compiled into the programs: gpudesk_resources for the core, gpudesk_artwork for the window and the charts.

# Qt links a static library's resources beside it, which leaves the library itself with no source.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")

add_library(gpudesk_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(gpudesk_resources PRIVATE Qt6::Core)
file(GLOB core_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} labs/*.toml pages/* probes/*.sh runs/*.json)
qt_add_resources(gpudesk_resources core_files PREFIX / FILES ${core_files})

qt_add_translation(messages ${PROJECT_SOURCE_DIR}/translations/gpudesk_en.ts
    ${PROJECT_SOURCE_DIR}/translations/gpudesk_pl.ts OPTIONS -silent -nounfinished)
qt_add_resources(gpudesk_resources messages PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${messages})
# Qt's own dialogs and buttons, inside the program so that they are Polish on a machine without Qt too.
find_path(GPUDESK_QT_TRANSLATIONS_DIR qtbase_pl.qm REQUIRED
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} PATHS /usr/share/qt6/translations)
qt_add_resources(gpudesk_resources qt_messages PREFIX /translations BASE ${GPUDESK_QT_TRANSLATIONS_DIR}
    FILES ${GPUDESK_QT_TRANSLATIONS_DIR}/qtbase_pl.qm)

add_library(gpudesk_artwork STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(gpudesk_artwork PRIVATE Qt6::Core)
file(GLOB artwork CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg *.qss)
qt_add_resources(gpudesk_artwork artwork PREFIX / FILES ${artwork})

# With the typeface inside, an exported chart has legible text even on a server that has no fonts.
find_path(GPUDESK_INTER_DIR Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter rsms-inter-fonts)
if(GPUDESK_INTER_DIR)
    qt_add_resources(gpudesk_artwork fonts PREFIX /fonts BASE ${GPUDESK_INTER_DIR}
        FILES ${GPUDESK_INTER_DIR}/Inter-Regular.otf ${GPUDESK_INTER_DIR}/Inter-SemiBold.otf)
else()
    message(STATUS "The Inter typeface was not found: gpudesk will use the system's")
endif()
