package tiperf;

/**
 * Parked threads, "virtual" ones if the argument says so, of which the last is the fixture's. The
 * size is their number or, with "deep", the frames of a single one.
 */
public final class AmongThreads extends NativeOperation {
    /** With "stacks", each thread has this many frames more than it needs to park. */
    private static final int FEW_FRAMES = 10;

    @Override
    protected void arrange() throws ReflectiveOperationException {
        int count = has("deep") ? 1 : Math.max(size, 1);
        int frames = has("deep") ? size : has("stacks") ? FEW_FRAMES : 0;
        Thread[] threads = parked.start(has("virtual"), count, frames);
        items = threads;
        thread = threads[count - 1];
        object = ParkedThreads.GROUP;
    }
}
