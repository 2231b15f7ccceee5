package tiperf;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Threads that stand still until they are released, for JVMTI to look at. */
public final class ParkedThreads implements Runnable {
    /** Holds the platform threads, and no others. */
    public static final ThreadGroup GROUP = new ThreadGroup("parked");

    private static final long STACK_BYTES = 512 << 10;

    private final List<Thread> threads = new ArrayList<>();
    private final AtomicInteger arrived = new AtomicInteger();
    private volatile boolean released;

    /** Starts a thread whose body must end in {@link #run} or {@link #block}. */
    public Thread start(boolean virtual, Runnable body) throws ReflectiveOperationException {
        Thread thread = virtual ? VirtualThreads.factory().newThread(body)
                                : new Thread(GROUP, body, "parked", STACK_BYTES);
        thread.start();
        threads.add(thread);
        return thread;
    }

    /** Starts threads that each park on top of that many frames. */
    public Thread[] start(boolean virtual, int count, final int frames)
            throws ReflectiveOperationException {
        Runnable body = frames == 0 ? this : new Runnable() {
            @Override
            public void run() {
                DeepStack.descend(frames, ParkedThreads.this);
            }
        };
        Thread[] started = new Thread[count];
        for (int i = 0; i < count; i++) {
            started[i] = start(virtual, body);
        }
        return started;
    }

    /** Parks the calling thread until the release. */
    @Override
    public void run() {
        arrived.incrementAndGet();
        while (!released) {
            LockSupport.park();
        }
    }

    /** Blocks the calling thread on a monitor that a parked thread owns. */
    public void block(Object monitor) {
        arrived.incrementAndGet();
        synchronized (monitor) {
            arrived.decrementAndGet();
        }
    }

    /** Returns once every thread has parked or blocked. */
    public void awaitStill() {
        for (Thread thread : threads) {
            while (arrived.get() < threads.size() || thread.getState() == Thread.State.RUNNABLE) {
                if (!thread.isAlive()) {
                    throw new IllegalStateException("a thread ended before it parked");
                }
                Thread.yield();
            }
        }
    }

    public void release() throws InterruptedException {
        released = true;
        for (Thread thread : threads) {
            LockSupport.unpark(thread);
        }
        for (Thread thread : threads) {
            thread.join();
        }
    }
}
