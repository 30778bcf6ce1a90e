<?xml version='1.0'?>
<qhost xmlns:xsd="http://arc.liv.ac.uk/repos/darcs/sge/source/dist/util/resources/schemas/qhost/qhost.xsd">
 <host name='global'>
   <hostvalue name='arch_string'>-</hostvalue>
   <hostvalue name='num_proc'>-</hostvalue>
   <hostvalue name='m_socket'>-</hostvalue>
   <hostvalue name='m_core'>-</hostvalue>
   <hostvalue name='m_thread'>-</hostvalue>
   <hostvalue name='load_avg'>-</hostvalue>
   <hostvalue name='mem_total'>-</hostvalue>
   <hostvalue name='mem_used'>-</hostvalue>
   <hostvalue name='swap_total'>-</hostvalue>
   <hostvalue name='swap_used'>-</hostvalue>
 </host>
 <host name='localhost'>
   <hostvalue name='arch_string'>lx-amd64</hostvalue>
   <hostvalue name='num_proc'>2</hostvalue>
   <hostvalue name='m_socket'>1</hostvalue>
   <hostvalue name='m_core'>2</hostvalue>
   <hostvalue name='m_thread'>2</hostvalue>
   <hostvalue name='load_avg'>7.51</hostvalue>
   <hostvalue name='mem_total'>23.5G</hostvalue>
   <hostvalue name='mem_used'>1.2G</hostvalue>
   <hostvalue name='swap_total'>0.0</hostvalue>
   <hostvalue name='swap_used'>0.0</hostvalue>
   <resourcevalue name='load_avg' dominance='hl'>7.505371</resourcevalue>
   <resourcevalue name='load_short' dominance='hl'>6.659180</resourcevalue>
   <resourcevalue name='load_medium' dominance='hl'>7.505371</resourcevalue>
   <resourcevalue name='load_long' dominance='hl'>6.603027</resourcevalue>
   <resourcevalue name='arch' dominance='hl'>lx-amd64</resourcevalue>
   <resourcevalue name='num_proc' dominance='hl'>2.000000</resourcevalue>
   <resourcevalue name='mem_free' dominance='hl'>22.382G</resourcevalue>
   <resourcevalue name='swap_free' dominance='hl'>0.000</resourcevalue>
   <resourcevalue name='virtual_free' dominance='hl'>22.382G</resourcevalue>
   <resourcevalue name='mem_total' dominance='hl'>23.538G</resourcevalue>
   <resourcevalue name='swap_total' dominance='hl'>0.000</resourcevalue>
   <resourcevalue name='virtual_total' dominance='hl'>23.538G</resourcevalue>
   <resourcevalue name='mem_used' dominance='hl'>1.156G</resourcevalue>
   <resourcevalue name='swap_used' dominance='hl'>0.000</resourcevalue>
   <resourcevalue name='virtual_used' dominance='hl'>1.156G</resourcevalue>
   <resourcevalue name='cpu' dominance='hl'>100.000000</resourcevalue>
   <resourcevalue name='m_topology' dominance='hl'>SCC</resourcevalue>
   <resourcevalue name='m_topology_inuse' dominance='hl'>SCC</resourcevalue>
   <resourcevalue name='m_socket' dominance='hl'>1.000000</resourcevalue>
   <resourcevalue name='m_core' dominance='hl'>2.000000</resourcevalue>
   <resourcevalue name='m_thread' dominance='hl'>2.000000</resourcevalue>
   <resourcevalue name='np_load_avg' dominance='hl'>3.752686</resourcevalue>
   <resourcevalue name='np_load_short' dominance='hl'>3.329590</resourcevalue>
   <resourcevalue name='np_load_medium' dominance='hl'>3.752686</resourcevalue>
   <resourcevalue name='np_load_long' dominance='hl'>3.301513</resourcevalue>
   <resourcevalue name='gpu' dominance='hf'>GTX480</resourcevalue>
   <resourcevalue name='ngpus' dominance='hc'>0.000000</resourcevalue>
 <queue name='gpu.q'>
   <queuevalue qname='gpu.q' name='qtype_string'>BIP</queuevalue>
   <queuevalue qname='gpu.q' name='slots_used'>3</queuevalue>
   <queuevalue qname='gpu.q' name='slots'>4</queuevalue>
   <queuevalue qname='gpu.q' name='slots_resv'>1</queuevalue>
   <queuevalue qname='gpu.q' name='state_string'></queuevalue>
 </queue>
 </host>
</qhost>
