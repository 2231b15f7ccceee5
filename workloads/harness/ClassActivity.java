package tiperf;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.URLConnection;

/** Activities that need new classes in each round. */
abstract class ClassActivity extends Activity {
    /** The class file of a class on the class path, from which a loader can make a copy. */
    static byte[] classFile(Class<?> original) throws IOException {
        String path = "/" + original.getName().replace('.', '/') + ".class";
        URLConnection resource = original.getResource(path).openConnection();
        byte[] bytes = new byte[resource.getContentLength()];
        try (DataInputStream in = new DataInputStream(resource.getInputStream())) {
            in.readFully(bytes);
        }
        return bytes;
    }

    /** Defines, links and initialises a small class. */
    static class Loading extends ClassActivity {
        static final int METHODS = 8;

        private FreshLoader loader;
        private byte[][] classFiles;

        @Override
        final void stage(int rounds) throws Exception {
            byte[] first = ClassMaker.withMethods(ClassMaker.name(0), METHODS);
            // A loader's first class also makes it look for Object.
            loader = new FreshLoader();
            loader.prepare(first);
            classFiles = new byte[rounds][];
            for (int round = 0; round < rounds; round++) {
                classFiles[round] = ClassMaker.renamed(first, ClassMaker.name(1 + round));
            }
        }

        @Override
        final long perform(int rounds) throws ClassNotFoundException {
            long loaded = 0;
            for (byte[] classFile : classFiles) {
                loaded += loader.prepare(classFile).getClassLoader() == loader ? 1 : 0;
            }
            return loaded;
        }
    }

    /** Calls a method of a new class until it is compiled, which a fork waits for. */
    static final class Compilation extends ClassActivity {
        /** Calls often enough for the first compiler, and too seldom for the second. */
        public static final class Hot implements Runnable {
            private int state;

            private void step(int call) {
                state = state * 31 + call;
            }

            @Override
            public void run() {
                for (int call = 0; call < 1000; call++) {
                    step(call);
                }
            }
        }

        private byte[] hotClassFile;
        /** Each is all that keeps its class, and so its compiled code, alive. */
        Runnable[] copies;

        @Override
        protected void prepare(String argument, int size) throws IOException {
            if (System.getProperty("java.vm.info", "").contains("interpreted")) {
                throw new UnsupportedOperationException("this JVM compiles nothing");
            }
            hotClassFile = classFile(Hot.class);
        }

        @Override
        void stage(int rounds) throws ReflectiveOperationException {
            copies = new Runnable[rounds];
            for (int round = 0; round < rounds; round++) {
                Class<?> copy = new FreshLoader().define(hotClassFile);
                copies[round] = (Runnable) copy.getConstructor().newInstance();
            }
        }

        @Override
        long perform(int rounds) {
            for (Runnable copy : copies) {
                copy.run();
            }
            return copies.length;
        }
    }
}
