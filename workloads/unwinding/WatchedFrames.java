package tiperf;

/** Each round is one frame, whose end the agent asks to hear of, on top of `size` others. */
final class WatchedFrames extends NativeOperation {
    @Override
    protected long measure(int rounds) {
        descend(size, rounds);
        return rounds;
    }

    private static void descend(int frames, int rounds) {
        if (frames > 1) {
            descend(frames - 1, rounds);
            return;
        }
        Meter.start();
        for (int round = 0; round < rounds; round++) {
            watched();
        }
        Meter.stop();
    }

    private static void watched() {
        perform(null);
    }
}
