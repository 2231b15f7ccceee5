package tiperf;

/**
 * Runs a workload until the compilers have fallen quiet and it has stopped getting faster, and
 * finds how many rounds fill a slice.
 */
final class WarmUp {
    /** Enough calls and rounds for the last tier to compile run() itself, not just its loop. */
    private static final int SHORT_CALLS = 700;
    private static final int SHORT_ROUNDS = 64;
    private static final int STEADY_SLICES = 3;
    private static final int MAX_ROUNDS = 1 << 28;
    /** Less than this is a small method, or a compiler that woke up to find nothing. */
    private static final long COMPILATION_NANOS = 500000;
    /** A round this long is too dear to repeat just to be sure of it. */
    private static final long SLOW_NANOS = 20000000;
    private static final long MAX_NANOS = 5000000000L;

    private final Workload workload;
    private final long sliceNanos;
    private int rounds = 1;
    /** How many slices have had that many rounds, and the shortest: a stall only ever adds. */
    private int tries;
    private long shortestNanos = Long.MAX_VALUE;
    /** The last slice's length with its set-up. */
    private long callNanos;
    /** The processor time of all slices, less what the compilers took. */
    private long workedNanos;
    private long lastCompiledAt = -1;

    WarmUp(Workload workload, long sliceNanos) {
        this.workload = workload;
        this.sliceNanos = sliceNanos;
    }

    /**
     * Gives the workload about {@code nanos} of its own, and the compilers what they need.
     *
     * @return the rounds of a slice, and how long such a slice takes with its set-up
     */
    String run(long nanos) throws Throwable {
        long start = System.nanoTime();
        for (int call = 0; call < SHORT_CALLS && workedNanos < nanos / 2; call++) {
            slice(SHORT_ROUNDS);
        }
        setRounds(rounds);
        double best = Double.MAX_VALUE;
        for (int steady = 0; !isWarm(steady, nanos) && System.nanoTime() - start < MAX_NANOS; ) {
            int before = rounds;
            double cost = slice(MAX_ROUNDS);
            steady = cost < best * 0.95 || rounds > before ? 0 : steady + 1;
            best = Math.min(best, cost);
        }
        return rounds + " " + Math.min(shortestNanos, callNanos);
    }

    private boolean isWarm(int steadySlices, long nanos) {
        boolean calibrated = tries >= STEADY_SLICES || (rounds == 1 && callNanos > SLOW_NANOS);
        if (lastCompiledAt < 0) {
            return calibrated && (steadySlices >= STEADY_SLICES || workedNanos > nanos);
        }
        // Counters trigger compilers, so the longer they were needed, the longer a lull must be.
        boolean quiet = workedNanos > nanos && lastCompiledAt < workedNanos * 3 / 4;
        return calibrated && (quiet || workedNanos > 3 * nanos);
    }

    /** Runs one slice, moves the rounds towards a slice's length, and returns a round's cost. */
    private double slice(int maxRounds) throws Throwable {
        long compiledBefore = compilerNanos();
        long busyBefore = processNanos();
        long start = System.nanoTime();
        Meter.arm("time", 0);
        Meter.run(workload, rounds);
        double cost = (double) Meter.read() / rounds;
        callNanos = System.nanoTime() - start;
        long compileNanos = compilerNanos() - compiledBefore;
        long busyNanos = Math.min(processNanos() - busyBefore, callNanos + compileNanos) - compileNanos;
        // Waiting for a busy machine warms nothing, but a workload that sleeps must end too.
        workedNanos += Math.max(busyNanos, compileNanos > 0 ? callNanos / 100 : callNanos / 4);
        if (compileNanos > COMPILATION_NANOS) {
            lastCompiledAt = workedNanos;
        }
        shortestNanos = Math.min(shortestNanos, callNanos);
        tries++;
        if (shortestNanos < sliceNanos * 2 / 3 && rounds < maxRounds) {
            setRounds(rounds * 2);
        } else if (shortestNanos > sliceNanos * 3 && tries >= STEADY_SLICES && rounds > 1) {
            setRounds(rounds / 2);
        }
        return cost;
    }

    private void setRounds(int count) {
        rounds = count;
        tries = 0;
        shortestNanos = Long.MAX_VALUE;
    }

    private static native long processNanos();

    /** Stays 0 on a JVM that does not name its threads. */
    private static native long compilerNanos();
}
