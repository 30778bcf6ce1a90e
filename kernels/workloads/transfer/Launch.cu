// Next to nothing, yet enough to show that it ran.
extern "C" __global__ void echo(const unsigned char *input, unsigned char *output)
{
    *output = *input;
}
