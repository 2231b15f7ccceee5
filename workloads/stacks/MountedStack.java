package tiperf;

/** {@link OwnStack} on a virtual thread. */
final class MountedStack extends OnVirtualThread {
    private final Workload walk = new OwnStack();

    @Override
    protected void prepare(String argument, int size) throws Throwable {
        walk.prepare(argument, size);
    }

    @Override
    protected long runMounted(int rounds) throws Throwable {
        return walk.run(rounds);
    }

    @Override
    protected void finish() throws Throwable {
        walk.finish();
    }
}
