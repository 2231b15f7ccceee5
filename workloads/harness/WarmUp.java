package tiperf;

/** Runs a workload until it has stopped getting faster, and finds how many rounds fill a slice. */
final class WarmUp {
    /** Enough calls and rounds for the last tier to compile run() itself, not just its loop. */
    private static final int SHORT_CALLS = 800;
    private static final int SHORT_ROUNDS = 64;
    private static final int STEADY_SLICES = 4;
    private static final int MAX_ROUNDS = 1 << 28;

    private final Workload workload;
    private final long sliceNanos;
    private int rounds = 1;
    private long lastCallNanos;

    WarmUp(Workload workload, long sliceNanos) {
        this.workload = workload;
        this.sliceNanos = sliceNanos;
    }

    /**
     * Warms for about {@code nanos} at most, though always for one call.
     *
     * @return the rounds of a slice, and how long such a slice takes with its set-up
     */
    String run(long nanos) throws Throwable {
        long start = System.nanoTime();
        for (int call = 0; call < SHORT_CALLS && System.nanoTime() - start < nanos / 2; call++) {
            slice(SHORT_ROUNDS);
        }
        double best = Double.MAX_VALUE;
        for (int steady = 0; steady < STEADY_SLICES; ) {
            int before = rounds;
            boolean late = System.nanoTime() - start > nanos;
            if (late && lastCallNanos > sliceNanos / 2) {
                break;
            }
            double cost = slice(MAX_ROUNDS);
            steady = cost < best * 0.97 || rounds > before ? 0 : steady + 1;
            best = Math.min(best, cost);
        }
        return rounds + " " + lastCallNanos;
    }

    /** Runs one slice, moves the rounds towards a slice's length, and returns a round's cost. */
    private double slice(int maxRounds) throws Throwable {
        long start = System.nanoTime();
        Meter.arm("time", 0);
        workload.run(rounds);
        double cost = (double) Meter.read() / rounds;
        lastCallNanos = System.nanoTime() - start;
        if (lastCallNanos < sliceNanos * 2 / 3 && rounds < maxRounds) {
            rounds *= 2;
        } else if (lastCallNanos > sliceNanos * 3 && rounds > 1) {
            rounds /= 2;
        }
        return cost;
    }
}
