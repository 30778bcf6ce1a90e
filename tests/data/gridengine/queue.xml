<?xml version='1.0'?>
<job_info  xmlns:xsd="http://arc.liv.ac.uk/repos/darcs/sge/source/dist/util/resources/schemas/qstat/qstat.xsd">
  <queue_info>
    <job_list state="running">
      <JB_job_number>14</JB_job_number>
      <JAT_prio>0.25000</JAT_prio>
      <JB_name>one</JB_name>
      <JB_owner>nobody</JB_owner>
      <state>r</state>
      <JAT_start_time>2026-12-31T10:13:39</JAT_start_time>
      <queue_name>gpu.q@localhost</queue_name>
      <master>MASTER</master>
      <slots>1</slots>
      <full_job_name>one</full_job_name>
      <hard_request name="gpu" resource_contribution="0.000000">GTX480</hard_request>
      <hard_request name="ngpus" resource_contribution="0.000000">1</hard_request>
      <hard_request name="h_rt" resource_contribution="0.000000">3600</hard_request>
      <binding>NONE</binding>
    </job_list>
    <job_list state="running">
      <JB_job_number>15</JB_job_number>
      <JAT_prio>0.75000</JAT_prio>
      <JB_name>wide</JB_name>
      <JB_owner>nobody</JB_owner>
      <state>r</state>
      <JAT_start_time>2026-12-31T10:13:39</JAT_start_time>
      <queue_name>gpu.q@localhost</queue_name>
      <master>MASTER</master>
      <slots>1</slots>
      <full_job_name>wide</full_job_name>
      <requested_pe name="smp">2</requested_pe>
      <granted_pe name="smp">2</granted_pe>
      <hard_request name="ngpus" resource_contribution="0.000000">0.5</hard_request>
      <hard_request name="h_rt" resource_contribution="0.000000">1800</hard_request>
      <binding>NONE</binding>
    </job_list>
    <job_list state="running">
      <JB_job_number>15</JB_job_number>
      <JAT_prio>0.75000</JAT_prio>
      <JB_name>wide</JB_name>
      <JB_owner>nobody</JB_owner>
      <state>r</state>
      <JAT_start_time>2026-12-31T10:13:39</JAT_start_time>
      <queue_name>gpu.q@localhost</queue_name>
      <master>SLAVE</master>
      <slots>1</slots>
      <full_job_name>wide</full_job_name>
      <requested_pe name="smp">2</requested_pe>
      <granted_pe name="smp">2</granted_pe>
      <hard_request name="ngpus" resource_contribution="0.000000">0.5</hard_request>
      <hard_request name="h_rt" resource_contribution="0.000000">1800</hard_request>
      <binding>NONE</binding>
    </job_list>
  </queue_info>
  <job_info>
    <job_list state="pending">
      <JB_job_number>16</JB_job_number>
      <JAT_prio>0.25000</JAT_prio>
      <JB_name>waits</JB_name>
      <JB_owner>nobody</JB_owner>
      <state>qw</state>
      <JB_submission_time>2026-12-31T10:13:38</JB_submission_time>
      <queue_name></queue_name>
      <master></master>
      <slots>1</slots>
      <full_job_name>waits</full_job_name>
      <hard_request name="ngpus" resource_contribution="0.000000">2</hard_request>
      <binding>NONE</binding>
    </job_list>
    <job_list state="pending">
      <JB_job_number>18</JB_job_number>
      <JAT_prio>0.25000</JAT_prio>
      <JB_name>astray</JB_name>
      <JB_owner>nobody</JB_owner>
      <state>Eqw</state>
      <JB_submission_time>2026-12-31T10:13:38</JB_submission_time>
      <queue_name></queue_name>
      <master></master>
      <slots>1</slots>
      <full_job_name>astray</full_job_name>
      <binding>NONE</binding>
    </job_list>
    <job_list state="pending">
      <JB_job_number>17</JB_job_number>
      <JAT_prio>0.00000</JAT_prio>
      <JB_name>sweep</JB_name>
      <JB_owner>nobody</JB_owner>
      <state>hqw</state>
      <JB_submission_time>2026-12-31T10:13:38</JB_submission_time>
      <queue_name></queue_name>
      <master></master>
      <slots>1</slots>
      <tasks>1-9:2</tasks>
      <full_job_name>sweep</full_job_name>
      <binding>NONE</binding>
    </job_list>
  </job_info>
</job_info>
