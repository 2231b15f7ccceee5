package tiperf;

/** A thread that has not started, for the agent to run its partner on. */
final class RawPartner extends NativeOperation {
    @Override
    protected void arrange() {
        thread = new Thread("partner");
    }
}
