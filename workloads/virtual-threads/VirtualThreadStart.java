package tiperf;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadFactory;

/** Starts a batch of empty virtual threads, and waits until each has run. */
final class VirtualThreadStart extends OnVirtualThread {
    private ThreadFactory factory;
    private String event;

    @Override
    protected void prepare(String argument, int size) throws Exception {
        factory = VirtualThreads.factory();
        event = argument;
        if (!event.isEmpty()) {
            FreshLoader loader = new FreshLoader();
            loader.define(ClassMaker.withMethods("First", 0));
            byte[] witness = ClassMaker.withMethods("Witness", 0);
            Events.set(event, true);
            long before = Events.deliveredHere();
            loader.define(witness);
            expect(event + " events for a new class", 1, Events.deliveredHere() - before);
        }
    }

    @Override
    protected long runMounted(int rounds) throws InterruptedException {
        final CountDownLatch running = new CountDownLatch(rounds);
        Runnable arrive = new Runnable() {
            @Override
            public void run() {
                running.countDown();
            }
        };
        Meter.start();
        for (int round = 0; round < rounds; round++) {
            factory.newThread(arrive).start();
        }
        running.await();
        Meter.stop();
        return rounds;
    }

    @Override
    protected void finish() {
        if (!event.isEmpty()) {
            Events.set(event, false);
        }
    }
}
