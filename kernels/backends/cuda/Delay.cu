// Keeps the card busy while the host queues the work to be timed, so that the card never waits for a launch.
extern "C" __global__ void delay(int cycles)
{
    const long long start = clock64();
    while (clock64() - start < cycles) {
    }
}
