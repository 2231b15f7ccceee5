package tiperf;

/** JVMTI events, delivered to a callback that only counts. */
public final class Events {
    private Events() {}

    /** Enables or disables an event, named as in the specification, for all threads. */
    public static native void set(String event, boolean enabled);

    /** How many events the calling thread has been sent. */
    public static native long deliveredHere();
}
