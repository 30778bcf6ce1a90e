<?xml version='1.0'?>
<job_info  xmlns:xsd="http://arc.liv.ac.uk/repos/darcs/sge/source/dist/util/resources/schemas/qstat/qstat.xsd">
  <queue_info>
    <Queue-List>
      <name>gpu.q@localhost</name>
      <qtype>BIP</qtype>
      <slots_used>1</slots_used>
      <slots_resv>0</slots_resv>
      <slots_total>4</slots_total>
      <load_avg>6.24463</load_avg>
      <arch>lx-amd64</arch>
      <resource name="gpu" type="qf">GTX480</resource>
      <resource name="ngpus" type="qc">1</resource>
    </Queue-List>
  </queue_info>
  <job_info>
  </job_info>
</job_info>
