add_custom_target(kernels-tests)
