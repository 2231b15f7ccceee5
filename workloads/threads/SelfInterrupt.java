package tiperf;

/** The workload's thread interrupts itself, which wakes nobody. */
final class SelfInterrupt extends NativeOperation {
    @Override
    protected void arrange() {
        thread = Thread.currentThread();
    }

    @Override
    protected long measure(int rounds) {
        repeat(rounds);
        expect("pending interrupts", 1, Thread.interrupted() ? 1 : 0);
        return rounds;
    }
}
