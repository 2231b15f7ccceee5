package tiperf;

/** Lists the methods of every loaded class, as a profiler does so that each has a jmethodID. */
final class ProfilerStart extends Workload {
    private final Activity application = new ClassActivity.Loading();
    private int classes;

    @Override
    protected void prepare(String argument, int size) {
        classes = size;
    }

    @Override
    protected long run(int rounds) throws Throwable {
        long listed = 0;
        for (int round = 0; round < rounds; round++) {
            // Ids are made once, so each round needs new classes in place of the last round's.
            application.stage(classes);
            System.gc();
            application.perform(classes);
            int found = listMethods(classes * ClassActivity.Loading.METHODS);
            expect("classes with their methods, at least", classes, Math.min(found, classes));
            listed += found;
        }
        return listed;
    }

    private static native int listMethods(int fewestMethods);
}
