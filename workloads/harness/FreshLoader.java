package tiperf;

/** A class loader that starts with no classes, and so with no jmethodIDs. */
public final class FreshLoader extends ClassLoader {
    /** Defines a class and takes it to the prepared state, which JVMTI's queries need. */
    public Class<?> prepare(byte[] classFile) throws ClassNotFoundException {
        return Class.forName(define(classFile).getName(), true, this);
    }

    /** Prepares that many copies of a class from ClassMaker, numbered from 0. */
    public Class<?>[] prepareCopies(byte[] classFile, int count) throws ClassNotFoundException {
        Class<?>[] classes = new Class<?>[count];
        for (int i = 0; i < count; i++) {
            classes[i] = prepare(ClassMaker.renamed(classFile, ClassMaker.name(i)));
        }
        return classes;
    }

    public Class<?> define(byte[] classFile) {
        return defineClass(null, classFile, 0, classFile.length);
    }
}
