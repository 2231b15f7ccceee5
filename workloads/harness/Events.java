package tiperf;

/** JVMTI events, delivered to a callback that only counts. */
public final class Events {
    private Events() {}

    /** Enables or disables an event, named as in the specification, for all threads. */
    public static void set(String event, boolean enabled) {
        setMode(number(event), enabled);
    }

    /** A count that rises with each event, of any kind, that the calling thread is sent. */
    public static native long deliveredHere();

    static native int number(String event);

    /** A count that rises with each such event sent to the calling thread, or to any thread. */
    static native long delivered(int event, boolean everywhere);

    private static native void setMode(int event, boolean enabled);
}
