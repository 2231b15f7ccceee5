package tiperf;

/**
 * A parked thread that owns `size` monitors. With "contended" it owns one, and `size` threads are
 * blocked on that, of which the last is the fixture's.
 */
final class HeldMonitors extends NativeOperation {
    @Override
    protected void arrange() throws ReflectiveOperationException {
        final Object first = object = new Object();
        thread = parked.start(false, new Runnable() {
            @Override
            public void run() {
                own(first, has("contended") ? 1 : size);
            }
        });
        parked.awaitStill();
        for (int i = 0; has("contended") && i < Math.max(size, 1); i++) {
            thread = parked.start(false, new Runnable() {
                @Override
                public void run() {
                    parked.block(first);
                }
            });
        }
    }

    private void own(Object monitor, int monitors) {
        synchronized (monitor) {
            if (monitors > 1) {
                own(new Object(), monitors - 1);
            } else {
                parked.run();
            }
        }
    }
}
