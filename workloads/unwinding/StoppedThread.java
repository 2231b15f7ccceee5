package tiperf;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A parked thread that catches what the agent throws into it, and parks again. */
final class StoppedThread extends NativeOperation implements Runnable {
    private static final class Stop extends RuntimeException {}

    private static final int PATIENCE_SECONDS = 5;

    private final Stop stop = new Stop();
    private final Semaphore caught = new Semaphore(0);

    @Override
    protected void arrange() throws ReflectiveOperationException {
        thread = parked.start(false, this);
    }

    @Override
    public void run() {
        while (true) {
            try {
                parked.run();
                return;
            } catch (Stop expected) {
                // StopThread also interrupts its target.
                Thread.interrupted();
                caught.release();
            }
        }
    }

    @Override
    protected long measure(int rounds) throws InterruptedException {
        for (int round = 0; round < rounds; round++) {
            parked.awaitStill();
            Meter.start();
            perform(stop);
            boolean arrived = caught.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
            Meter.stop();
            expect("caught exceptions", 1, arrived ? 1 : 0);
        }
        return rounds;
    }
}
