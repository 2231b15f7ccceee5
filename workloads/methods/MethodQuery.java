package tiperf;

/** Queries jmethodIDs in a loader that has many. */
final class MethodQuery extends Workload {
    /** Keeps the ids valid. */
    private Class<?>[] classes;

    @Override
    protected void prepare(String argument, int size) throws Exception {
        classes = new ManyMethods(size).prepareInFreshLoader();
        expect("jmethodIDs", size, chooseIds(classes, size));
    }

    @Override
    protected long run(int rounds) {
        expect("answers", rounds, query(rounds));
        return rounds;
    }

    private static native int chooseIds(Class<?>[] classes, int expected);

    private static native int query(int rounds);
}
