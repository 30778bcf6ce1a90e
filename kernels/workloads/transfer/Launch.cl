// Next to nothing, yet enough to show that it ran.
kernel void echo(global const uchar *input, global uchar *output)
{
    *output = *input;
}
