// Put in front of every bundled OpenCL program. The host defines ON_PROCESSOR as 1 for a processor, and as 0 otherwise.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

// Stores an aligned vector that will not be read soon. A processor can then skip reading the line that it overwrites.
#if ON_PROCESSOR && defined(__clang__)
#define STREAM(vector, target) __builtin_nontemporal_store(vector, target)
#else
#define STREAM(vector, target) (*(target) = (vector))
#endif
