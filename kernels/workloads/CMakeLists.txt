# One line for each folder, in the order in which the workloads run.
add_workload(scale)
add_workload(stream)
add_workload(transfer)
add_workload(peak)
add_workload(transpose)
add_workload(matmul)
