// A work-item for each element of the input, which has `rows` rows. Neighbours read side by side, but write to
// different rows.
kernel void transpose(global const float *input, global float *output, int rows, int columns)
{
    const size_t column = get_global_id(0);
    const size_t row = get_global_id(1);
    if (row < rows && column < columns)
        output[column * rows + row] = input[row * columns + column];
}
