package tiperf;

import java.lang.ref.WeakReference;

/** Activities that drop something in each round, and ask for a full collection. */
abstract class CollectorActivity extends Activity {
    /** What each round drops. */
    Object[] doomed;

    @Override
    protected void prepare(String argument, int size) throws Throwable {
        WeakReference<Object> witness = new WeakReference<>(new Object());
        System.gc();
        if (witness.get() != null) {
            throw new UnsupportedOperationException("System.gc() collects nothing in this JVM");
        }
    }

    @Override
    final long perform(int rounds) {
        for (int round = 0; round < rounds; round++) {
            doomed[round] = null;
            System.gc();
        }
        return doomed.length;
    }

    static final class Garbage extends CollectorActivity {
        private static final int OBJECTS = 5000;

        @Override
        void stage(int rounds) {
            doomed = new Object[rounds];
            for (int round = 0; round < rounds; round++) {
                Object[] batch = new Object[OBJECTS];
                for (int i = 0; i < OBJECTS; i++) {
                    batch[i] = new Object();
                }
                doomed[round] = batch;
            }
        }
    }

    /** Unloads classes that have a compiled method each. */
    static final class Unloading extends CollectorActivity {
        private static final int CLASSES = 8;

        private final ClassActivity.Compilation compilation = new ClassActivity.Compilation();

        @Override
        protected void prepare(String argument, int size) throws Throwable {
            super.prepare(argument, size);
            compilation.prepare(argument, size);
        }

        @Override
        void stage(int rounds) throws Exception {
            doomed = new Object[rounds];
            for (int round = 0; round < rounds; round++) {
                compilation.stage(CLASSES);
                compilation.perform(CLASSES);
                doomed[round] = compilation.copies;
            }
            compilation.copies = null;
        }
    }
}
