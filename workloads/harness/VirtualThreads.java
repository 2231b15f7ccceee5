package tiperf;

import java.lang.reflect.Method;
import java.util.concurrent.ThreadFactory;

/** Virtual threads for class files that must also load on JDKs without them. */
public final class VirtualThreads {
    private VirtualThreads() {}

    public static ThreadFactory factory() throws ReflectiveOperationException {
        Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
        Method factory = Class.forName("java.lang.Thread$Builder").getMethod("factory");
        return (ThreadFactory) factory.invoke(builder);
    }
}
