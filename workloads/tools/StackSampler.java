package tiperf;

/** Takes a stack trace, and finds the class, method and line table of each frame. */
final class StackSampler extends Workload implements Runnable {
    private int depth;
    private int samples;
    private long frames;

    @Override
    protected void prepare(String argument, int size) {
        depth = size;
    }

    @Override
    public void run() {
        frames = sample(depth, samples);
    }

    @Override
    protected long run(int rounds) {
        samples = rounds;
        DeepStack.descend(depth, this);
        expect("resolved frames", (long) depth * rounds, frames);
        return frames;
    }

    private static native long sample(int depth, int rounds);
}
