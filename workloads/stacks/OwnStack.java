package tiperf;

/** The workload's thread walks its own stack, on top of as many frames as the size says. */
final class OwnStack extends NativeOperation {
    @Override
    protected long measure(final int rounds) {
        DeepStack.descend(size, new Runnable() {
            @Override
            public void run() {
                repeat(rounds);
            }
        });
        return rounds;
    }
}
