package tiperf;

/** Tags what {@link CollectorActivity.Garbage} is about to drop, since only tags are reported. */
final class ObservedGarbage extends Observed {
    @Override
    void markStaged() {
        for (Object batch : ((CollectorActivity) activity).doomed) {
            for (Object object : (Object[]) batch) {
                tag(object);
            }
        }
    }

    private static native void tag(Object object);
}
