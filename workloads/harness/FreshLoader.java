package tiperf;

/** A class loader that starts with no classes, and so with no jmethodIDs. */
public final class FreshLoader extends ClassLoader {
    /** Defines a class and takes it to the prepared state, which JVMTI's queries need. */
    public Class<?> prepare(byte[] classFile) throws ClassNotFoundException {
        return Class.forName(define(classFile).getName(), true, this);
    }

    public Class<?> define(byte[] classFile) {
        return defineClass(null, classFile, 0, classFile.length);
    }
}
