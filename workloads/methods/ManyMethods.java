package tiperf;

import static tiperf.ClassMaker.name;

import java.io.IOException;

/** Class files that hold a given number of methods between them. */
final class ManyMethods {
    private static final int METHODS_PER_CLASS = 200;

    private final byte[][] classFiles;

    ManyMethods(int methods) throws IOException {
        classFiles = new byte[(methods + METHODS_PER_CLASS - 1) / METHODS_PER_CLASS][];
        byte[] full = ClassMaker.withMethods(name(0), METHODS_PER_CLASS);
        for (int i = 0; i < classFiles.length; i++) {
            int here = Math.min(METHODS_PER_CLASS, methods - i * METHODS_PER_CLASS);
            classFiles[i] = here == METHODS_PER_CLASS ? ClassMaker.renamed(full, name(i))
                                                      : ClassMaker.withMethods(name(i), here);
        }
    }

    Class<?>[] prepareInFreshLoader() throws ClassNotFoundException {
        FreshLoader loader = new FreshLoader();
        Class<?>[] classes = new Class<?>[classFiles.length];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = loader.prepare(classFiles[i]);
        }
        return classes;
    }
}
