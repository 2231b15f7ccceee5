package tiperf;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;

/** A workload whose rounds run on one virtual thread. */
public abstract class OnVirtualThread extends Workload {
    private ThreadFactory factory;

    protected abstract long runMounted(int rounds) throws Throwable;

    @Override
    protected final long run(final int rounds) throws Throwable {
        if (factory == null) {
            factory = VirtualThreads.factory();
        }
        FutureTask<Long> task = new FutureTask<>(new Callable<Long>() {
            @Override
            public Long call() throws ExecutionException {
                try {
                    return runMounted(rounds);
                } catch (Throwable problem) {
                    throw new ExecutionException(problem);
                }
            }
        });
        factory.newThread(task).start();
        try {
            return task.get();
        } catch (ExecutionException wrapped) {
            throw wrapped.getCause().getCause();
        }
    }
}
