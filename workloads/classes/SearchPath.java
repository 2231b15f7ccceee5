package tiperf;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** Adds a jar to a loader's search. Nothing takes it off again, so the fork cannot be shared. */
final class SearchPath extends NativeOperation {
    private static final String CLASS_NAME = "OnlyInTheJar";

    private Class<?> found;

    @Override
    protected void arrange() throws IOException {
        File file = File.createTempFile("search", ".jar");
        try (JarOutputStream jar = new JarOutputStream(new FileOutputStream(file))) {
            jar.putNextEntry(new JarEntry(CLASS_NAME + ".class"));
            jar.write(ClassMaker.withMethods(CLASS_NAME, 1));
        }
        text = file.getPath();
    }

    @Override
    protected long measure(int rounds) throws ClassNotFoundException {
        repeat(rounds);
        if (found == null) {
            found = Class.forName(CLASS_NAME);
        }
        return rounds;
    }
}
