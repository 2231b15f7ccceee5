package tiperf;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;

/** Activities that enter the VM in each round, for the sake of one event. */
abstract class VmActivity extends Activity {
    /** Allocates by the one reflective call that no compiler replaces with inline code. */
    static final class ReflectiveAllocation extends VmActivity {
        private final int[] dimensions = {1};

        @Override
        long perform(int rounds) {
            long elements = 0;
            for (int round = 0; round < rounds; round++) {
                elements += ((int[]) Array.newInstance(int.class, dimensions)).length;
            }
            return elements;
        }
    }

    /** Asks for an array past the VM's limit, which fails without a collection. */
    static final class Exhaustion extends VmActivity {
        long[] granted;

        @Override
        long perform(int rounds) {
            long refused = 0;
            for (int round = 0; round < rounds; round++) {
                try {
                    granted = new long[Integer.MAX_VALUE];
                } catch (OutOfMemoryError expected) {
                    refused++;
                }
            }
            return refused;
        }
    }

    /** Waits with an interrupt pending, so that the scheduler's delay does not hide the cost. */
    static final class Waits extends VmActivity {
        @Override
        synchronized long perform(int rounds) {
            long woken = 0;
            for (int round = 0; round < rounds; round++) {
                Thread.currentThread().interrupt();
                try {
                    wait();
                } catch (InterruptedException expected) {
                    woken++;
                }
            }
            return woken;
        }
    }

    /** Links a method with a signature that the VM has not seen, for which it writes adapters. */
    static final class NewSignatures extends VmActivity {
        private static final int PARAMETERS = 18;
        private static final String TEMPLATE_PARAMETERS = parameters(0);
        private static int serial;

        static final class Template {
            static native void take(int a, int b, int c, int d, int e, int f, int g, int h, int i,
                    int j, int k, int l, int m, int n, int o, int p, int q, int r);
        }

        private String template;
        private byte[][] classFiles;

        /** A float for each bit that is set, and an int for each other. */
        private static String parameters(int bits) {
            char[] types = new char[PARAMETERS];
            for (int i = 0; i < PARAMETERS; i++) {
                types[i] = (bits >> i & 1) == 0 ? 'I' : 'F';
            }
            return new String(types);
        }

        @Override
        protected void prepare(String argument, int size) throws IOException {
            template = new String(ClassActivity.classFile(Template.class),
                    StandardCharsets.ISO_8859_1);
        }

        @Override
        void stage(int rounds) {
            classFiles = new byte[rounds][];
            for (int round = 0; round < rounds; round++) {
                classFiles[round] = template.replace(TEMPLATE_PARAMETERS, parameters(++serial))
                        .getBytes(StandardCharsets.ISO_8859_1);
            }
        }

        @Override
        long perform(int rounds) throws ClassNotFoundException {
            for (byte[] classFile : classFiles) {
                new FreshLoader().prepare(classFile);
            }
            return classFiles.length;
        }
    }
}
