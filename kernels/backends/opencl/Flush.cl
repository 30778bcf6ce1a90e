// Touches every 64 bytes of a buffer that is larger than the caches. The buffer holds ones, so nothing is written, but
// the compiler cannot know that.
kernel void flush(global uchar *filler)
{
    if (filler[get_global_id(0) * 64] == 0)
        filler[0] = 1;
}
