package tiperf;

/**
 * Plain Java work that knows nothing of JVMTI. The same code is a baseline, triggers events, and
 * runs under capabilities and agents, so that the ratio of its times is their overhead.
 */
abstract class Activity extends Workload {
    /** Makes ready for that many rounds, untimed. */
    void stage(int rounds) throws Throwable {}

    /** Returns the number of rounds that were really done. */
    abstract long perform(int rounds) throws Throwable;

    @Override
    protected final long run(int rounds) throws Throwable {
        stage(rounds);
        Meter.start();
        long done = perform(rounds);
        Meter.stop();
        expect("rounds", rounds, done);
        return rounds;
    }
}
