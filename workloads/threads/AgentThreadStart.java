package tiperf;

/** Starts agent threads one by one, and waits for each to end. */
final class AgentThreadStart extends NativeOperation {
    @Override
    protected long measure(int rounds) throws InterruptedException {
        for (int round = 0; round < rounds; round++) {
            Thread agent = new Thread("agent");
            Meter.start();
            perform(agent);
            agent.join();
            Meter.stop();
        }
        return rounds;
    }
}
