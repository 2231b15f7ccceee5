package tiperf;

/** Sets native method prefixes, and checks that a wrapped method links only thanks to them. */
final class NativePrefix extends NativeOperation {
    @Override
    protected long measure(int rounds) {
        repeat(rounds);
        if (has("SetNativeMethodPrefixes")) {
            linkedByList();
        } else {
            linkedByOne();
        }
        return rounds;
    }

    private static void linkedByOne() {
        inner_linkedByOne();
    }

    private static void linkedByList() {
        outer_inner_linkedByList();
    }

    private static native void inner_linkedByOne();

    private static native void outer_inner_linkedByList();
}
