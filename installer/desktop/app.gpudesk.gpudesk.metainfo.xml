<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.gpudesk.gpudesk</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>gpudesk</name>
  <summary>See, book and benchmark a lab's GPUs</summary>
  <summary xml:lang="pl">Przeglądaj, rezerwuj i testuj karty GPU laboratorium</summary>
  <description>
    <p>
      A desktop app for a GPU lab. It shows the GPUs of your hosts over SSH, books them on a drag-and-drop calendar
      under the lab's rules, and runs CUDA and OpenCL kernels against the CPU to show whether a GPU is worth it.
      Nothing is installed on the hosts.
    </p>
  </description>
  <launchable type="desktop-id">gpudesk.desktop</launchable>
  <provides>
    <binary>gpudesk</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
