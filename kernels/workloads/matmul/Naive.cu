// A thread for each element of c. Every multiply-add waits for two loads.
template <typename Real>
__device__ void naive(const Real *a, const Real *b, Real *c, int side)
{
    const size_t column = blockIdx.x * blockDim.x + threadIdx.x;
    const size_t row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row >= side || column >= side)
        return;
    Real sum = 0;
    for (size_t k = 0; k < side; ++k)
        sum += a[row * side + k] * b[k * side + column];
    c[row * side + column] = sum;
}

extern "C" __global__ void naive_float(const float *a, const float *b, float *c, int side)
{
    naive(a, b, c, side);
}

extern "C" __global__ void naive_double(const double *a, const double *b, double *c, int side)
{
    naive(a, b, c, side);
}
