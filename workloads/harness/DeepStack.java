package tiperf;

/** Stacks of a chosen depth, whose frames are compiled whatever ran in this JVM before. */
public final class DeepStack {
    static {
        // With three kinds of task in its profile, the compiler assumes nothing about the next.
        Runnable[] tasks = {
            new Runnable() { @Override public void run() {} },
            new Runnable() { @Override public void run() {} },
            new Runnable() { @Override public void run() {} },
        };
        for (int call = 0; call < 6000; call++) {
            descend(call % 4, tasks[call % tasks.length]);
        }
    }

    private DeepStack() {}

    /** Runs the task on top of at least that many more frames. */
    public static void descend(int frames, Runnable task) {
        if (frames > 1) {
            descend(frames - 1, task);
        } else {
            task.run();
        }
    }
}
