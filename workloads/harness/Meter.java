package tiperf;

/** Marks the measured region. A slice may hold many regions, and their readings add up. */
public final class Meter {
    /** The workload is sound, but this gauge cannot measure it. */
    static final class Unmeasurable extends Exception {
        Unmeasurable(String reason) {
            super(reason);
        }
    }

    private Meter() {}

    public static native void start();

    public static native void stop();

    static native void arm(String gauge, long limit) throws Unmeasurable;

    /** Calls {@link Workload#run}, with the stack at a different offset each time. */
    static native long run(Workload workload, int rounds) throws Throwable;

    static native long read() throws Unmeasurable;

    /** Appends to a file the stacks that the last reading of the profile gauge counted. */
    static native void writeSamples(String file);
}
