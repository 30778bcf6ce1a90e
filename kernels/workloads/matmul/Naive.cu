// c = a b, all stored row by row. A thread for each element of c. Every multiply-add waits for two loads.
template <typename Real>
__device__ void matmul(const Real *a, const Real *b, Real *c, int side)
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

extern "C" __global__ void matmul_float(const float *a, const float *b, float *c, int side)
{
    matmul(a, b, c, side);
}

extern "C" __global__ void matmul_double(const double *a, const double *b, double *c, int side)
{
    matmul(a, b, c, side);
}
