package tiperf;

/** One measured operation. The harness makes a new instance for each size. */
public abstract class Workload {
    /**
     * Sets up, untimed.
     *
     * @param argument the manifest's argument, or the empty string
     * @param size a step of the manifest's ladder, or 0 if it has none
     * @throws UnsupportedOperationException if this JVM cannot run the workload
     */
    protected void prepare(String argument, int size) throws Throwable {}

    /**
     * Repeats the work, between {@link Meter#start} and {@link Meter#stop}, and checks that it was
     * done.
     *
     * @return the number of operations that the rounds held
     */
    protected abstract long run(int rounds) throws Throwable;

    /** Undoes what would affect the next size or workload in this JVM. */
    protected void finish() throws Throwable {}

    /** Fails the workload unless the count is right: doing less is not a speed-up. */
    protected static void expect(String what, long expected, long actual) {
        if (actual != expected) {
            throw new IllegalStateException("expected " + expected + " " + what + ", got " + actual);
        }
    }
}
