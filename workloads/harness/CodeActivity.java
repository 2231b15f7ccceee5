package tiperf;

import java.util.Arrays;

/** Activities that stay on one thread and, once compiled, seldom enter the VM. */
abstract class CodeActivity extends Activity {
    /** The compiler cannot know what an array holds, so it cannot fold a loop over these away. */
    private final int[] ones = new int[256];

    CodeActivity() {
        Arrays.fill(ones, 1);
    }

    final int one(int round) {
        return ones[round & 255];
    }

    /** Calls a method that reads and writes a field. */
    static final class Calls extends CodeActivity {
        private int total;

        private void add(int amount) {
            total += amount;
        }

        @Override
        long perform(int rounds) {
            total = 0;
            for (int round = 0; round < rounds; round++) {
                add(one(round));
            }
            return total;
        }
    }

    /** Finds a greatest common divisor: arithmetic and branches, with no memory traffic. */
    static final class Compute extends CodeActivity {
        @Override
        long perform(int rounds) {
            long coprime = 0;
            for (int round = 0; round < rounds; round++) {
                // Neighbouring Fibonacci numbers give Euclid's algorithm its longest run.
                int larger = 1836311903 * one(round);
                for (int smaller = 1134903170; smaller != 0; ) {
                    int rest = larger % smaller;
                    larger = smaller;
                    smaller = rest;
                }
                coprime += larger;
            }
            return coprime;
        }
    }

    /** Makes an object that escape analysis can remove. */
    static final class Temporaries extends CodeActivity {
        private static final class Range {
            final int start;
            final int end;

            Range(int start, int end) {
                this.start = start;
                this.end = end;
            }
        }

        @Override
        long perform(int rounds) {
            long total = 0;
            for (int round = 0; round < rounds; round++) {
                Range range = new Range(round, round + one(round));
                total += range.end - range.start;
            }
            return total;
        }
    }

    /** Allocates an array of about 128 bytes, which escapes and dies young. */
    static final class Allocation extends CodeActivity {
        private final byte[][] recent = new byte[64][];

        @Override
        long perform(int rounds) {
            long total = 0;
            for (int round = 0; round < rounds; round++) {
                byte[] array = new byte[112];
                recent[round & 63] = array;
                total += array[0] + 1;
            }
            return total;
        }
    }

    /** Takes locks that no other thread wants, a different one each time so that none merge. */
    static final class Locks extends CodeActivity {
        private final Object[] locks = {new Object(), new Object(), new Object(), new Object()};

        @Override
        long perform(int rounds) {
            long total = 0;
            for (int round = 0; round < rounds; round++) {
                synchronized (locks[round & 3]) {
                    total += one(round);
                }
            }
            return total;
        }
    }

    /**
     * Throws one exception again and again to the caller. With the argument "new", it makes each
     * anew, with its stack trace.
     */
    static final class Exceptions extends CodeActivity {
        private final Exception reused = new Exception();
        private boolean fresh;

        @Override
        protected void prepare(String argument, int size) {
            fresh = argument.equals("new");
        }

        private void refuse() throws Exception {
            throw fresh ? new Exception() : reused;
        }

        @Override
        long perform(int rounds) {
            long caught = 0;
            for (int round = 0; round < rounds; round++) {
                try {
                    refuse();
                } catch (Exception expected) {
                    caught += one(round);
                }
            }
            return caught;
        }
    }

    /** Some hundreds of rounds of each of the others, as an application mixes them. */
    static final class Mixed extends Activity {
        private static final int SHARE = 200;

        private final Activity[] parts = {
            new Calls(), new Compute(), new Temporaries(), new Allocation(), new Locks(),
            new Exceptions(),
        };

        @Override
        long perform(int rounds) throws Throwable {
            long done = 0;
            for (int round = 0; round < rounds; round++) {
                for (Activity part : parts) {
                    done += part.perform(SHARE);
                }
            }
            return done / SHARE / parts.length;
        }
    }
}
