<?xml version='1.0'?>
<qrstat xmlns:xsd="http://arc.liv.ac.uk/repos/darcs/sge/source/dist/util/resources/schemas/qrstat/qrstat.xsd">
   <ar_summary>
      <id>1</id>
      <name>course</name>
      <owner>nobody</owner>
      <state>w</state>
      <start_time>2027-01-01T09:57:00</start_time>
      <end_time>2027-01-01T11:57:00</end_time>
      <duration>02:00:00</duration>
      <submission_time>2026-12-31T09:57:08</submission_time>
      <group>nogroup</group>
      <account>sge</account>
      <resource_list>
         <resource name="gpu" type="GTX480"/>
      </resource_list>
      <granted_slots_list>
         <granted_slots  queue_instance="gpu.q@localhost" slots="1"/>
      </granted_slots_list>
   </ar_summary>
</qrstat>
