package tiperf;

/** Each round disposes of as many environments as the size says. */
final class Disposal extends NativeOperation {
    @Override
    protected long measure(int rounds) {
        repeat(rounds);
        return (long) rounds * size;
    }
}
