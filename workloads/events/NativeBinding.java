package tiperf;

/** Binds a native method to each of two functions in turn, and calls it. */
final class NativeBinding extends Activity {
    private int bound;

    @Override
    long perform(int rounds) {
        long rebound = 0;
        for (int round = 0; round < rounds; round++) {
            bound ^= 1;
            bind(bound);
            rebound += answer() == bound ? 1 : 0;
        }
        return rebound;
    }

    private static native void bind(int answer);

    private static native int answer();
}
