package tiperf;

import java.lang.reflect.Method;

/** Fills the code cache. The manifest must make the JVM compile ClassMaker's methods at once. */
public final class CompiledMethods {
    private CompiledMethods() {}

    /** Returns a class with that many methods, each of which has been called. */
    public static Class<?> make(int methods) throws Exception {
        // The VM skips the call of a method that only returns.
        final int lines = 2;
        byte[] classFile = ClassMaker.withCode("Compiled", 0, methods, lines);
        Class<?> type = new FreshLoader().prepare(classFile);
        for (Method method : type.getDeclaredMethods()) {
            method.invoke(null, 0);
        }
        return type;
    }
}
