package tiperf;

/** Creates jmethodIDs. The VM keeps them, so each round needs a fresh loader. */
final class FirstClassMethods extends Workload {
    private ManyMethods methods;
    private int size;

    @Override
    protected void prepare(String argument, int size) throws Exception {
        this.size = size;
        methods = new ManyMethods(size);
    }

    @Override
    protected long run(int rounds) throws Exception {
        for (int round = 0; round < rounds; round++) {
            // Each round then finds the same free memory, whatever ran before it.
            System.gc();
            expect("jmethodIDs", size, createIds(methods.prepareInFreshLoader()));
        }
        return (long) rounds * size;
    }

    /** Unloads the rounds' classes. */
    @Override
    protected void finish() {
        System.gc();
    }

    private static native int createIds(Class<?>[] classes);
}
