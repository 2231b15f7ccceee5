package tiperf;

import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Activities that need a second thread. */
abstract class ThreadActivity extends Activity {
    /** Starts threads that do next to nothing, a batch at a time, and joins them. */
    private static long startAndJoin(ThreadFactory factory, int rounds, int batchSize)
            throws InterruptedException {
        final AtomicInteger ran = new AtomicInteger();
        Runnable arrive = new Runnable() {
            @Override
            public void run() {
                ran.incrementAndGet();
            }
        };
        Thread[] batch = new Thread[batchSize];
        for (int left = rounds; left > 0; left -= batchSize) {
            int count = Math.min(left, batchSize);
            for (int i = 0; i < count; i++) {
                batch[i] = factory.newThread(arrive);
                batch[i].start();
            }
            // Once the last has ended, the others seldom need a wait.
            for (int i = count - 1; i >= 0; i--) {
                batch[i].join();
            }
        }
        return ran.get();
    }

    static final class PlatformStarts extends ThreadActivity {
        private final ThreadFactory factory = Executors.defaultThreadFactory();

        @Override
        long perform(int rounds) throws InterruptedException {
            return startAndJoin(factory, rounds, 1);
        }
    }

    /** Works on a new virtual thread, so that one carrier can do everything without a wake-up. */
    abstract static class Mounted extends ThreadActivity {
        abstract long performMounted(int rounds) throws Exception;

        @Override
        final long perform(final int rounds) throws Exception {
            FutureTask<Long> task = new FutureTask<>(new Callable<Long>() {
                @Override
                public Long call() throws Exception {
                    return performMounted(rounds);
                }
            });
            Thread thread = VirtualThreads.factory().newThread(task);
            thread.start();
            thread.join();
            return task.get();
        }
    }

    static class VirtualStarts extends Mounted {
        /** The thread that starts the others is itself the first round. */
        @Override
        final long performMounted(int rounds) throws Exception {
            return 1 + startAndJoin(VirtualThreads.factory(), rounds - 1, 128);
        }
    }

    static final class Yields extends Mounted {
        @Override
        long performMounted(int rounds) {
            for (int round = 0; round < rounds; round++) {
                Thread.yield();
            }
            return rounds;
        }
    }

    /** Enters a monitor that a rival keeps until it sees this thread blocked: once a round. */
    static final class Contention extends ThreadActivity {
        private final Object lock = new Object();
        private volatile int held;
        private volatile int entered;

        @Override
        void stage(final int rounds) {
            held = 0;
            entered = 0;
            final Thread contender = Thread.currentThread();
            Thread rival = new Thread() {
                @Override
                public void run() {
                    for (int round = 1; round <= rounds; round++) {
                        obstruct(contender, round);
                    }
                }
            };
            rival.start();
            awaitHeld(1);
        }

        private void obstruct(Thread contender, int round) {
            while (entered < round - 1) {
                Thread.yield();
            }
            synchronized (lock) {
                held = round;
                while (contender.getState() != Thread.State.BLOCKED) {
                    Thread.yield();
                }
            }
        }

        private void awaitHeld(int round) {
            while (held < round) {
                Thread.yield();
            }
        }

        @Override
        long perform(int rounds) {
            for (int round = 1; round <= rounds; round++) {
                awaitHeld(round);
                synchronized (lock) {
                    entered = round;
                }
            }
            return entered;
        }
    }
}
