package tiperf;

import java.util.Arrays;
import java.util.List;

/**
 * How often an event must come for each round of an activity:
 *
 * <ul>
 *   <li>"Name=N": exactly N times;
 *   <li>"Name>N": N times or more, where the VM's own work also sends it;
 *   <li>"Name~N": N times on average, where it is sampled or may come some rounds late.
 * </ul>
 */
final class Delivery {
    private static final long PATIENCE_NANOS = 5_000_000_000L;
    /** Sent on other threads than the activity's. */
    private static final List<String> ELSEWHERE = Arrays.asList("ThreadStart", "ThreadEnd",
            "VirtualThreadStart", "GarbageCollectionStart", "GarbageCollectionFinish",
            "CompiledMethodUnload");
    /** Sent on other threads, possibly just after the activity has returned. */
    private static final List<String> DEFERRED = Arrays.asList("VirtualThreadEnd", "ObjectFree",
            "CompiledMethodLoad", "DynamicCodeGenerated");

    final String name;
    final int event;
    private final char relation;
    private final double perRound;
    private final boolean deferred;
    private final boolean everywhere;
    private long before;
    private long rounds;

    Delivery(String rule) {
        name = rule.split("[=>~]")[0];
        event = Events.number(name);
        relation = rule.charAt(name.length());
        perRound = Double.parseDouble(rule.substring(name.length() + 1));
        deferred = DEFERRED.contains(name);
        everywhere = deferred || ELSEWHERE.contains(name);
    }

    private long delivered() {
        return Events.delivered(event, everywhere) - before;
    }

    private long expected() {
        return (long) (rounds * perRound);
    }

    /** One slice is too short to judge an average, so there the counts run on. */
    void begin(int newRounds) {
        if (relation != '~' || rounds == 0) {
            before += delivered();
            rounds = 0;
        }
        rounds += newRounds;
    }

    /** Waits for deferred events, since sending them is part of their cost. */
    void await() {
        if (deferred) {
            long start = System.nanoTime();
            while (delivered() < expected() && System.nanoTime() - start < PATIENCE_NANOS) {
                Thread.yield();
            }
        }
    }

    void check() {
        long delivered = delivered();
        long expected = expected();
        // Chance explains a few standard deviations, and object sizes differ between JVMs.
        double slack = relation == '~' ? expected / 4 + 4 * Math.sqrt(expected) + 10 : 0;
        if (delivered < expected - slack || (relation != '>' && delivered > expected + slack)) {
            Workload.expect(name + " events", expected, delivered);
        }
    }
}
