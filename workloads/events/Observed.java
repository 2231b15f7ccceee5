package tiperf;

/**
 * An activity with events enabled. The argument is the activity's class, followed by a rule for
 * each event as {@link Delivery} reads it.
 */
class Observed extends Workload {
    Activity activity;
    private Delivery[] deliveries;

    /** Tells the VM where to send the event, for those that need more than enabling. */
    void aimAt(int event) throws ReflectiveOperationException {}

    /** Marks what the activity has staged, untimed. */
    void markStaged() {}

    @Override
    protected final void prepare(String argument, int size) throws Throwable {
        String[] words = argument.split(" ");
        activity = (Activity) Class.forName(words[0]).getDeclaredConstructor().newInstance();
        activity.prepare("", size);
        deliveries = new Delivery[words.length - 1];
        for (int i = 0; i < deliveries.length; i++) {
            deliveries[i] = new Delivery(words[i + 1]);
        }
        // The first round loads classes and binds natives, which would send events of its own.
        activity.run(1);
        for (Delivery delivery : deliveries) {
            aimAt(delivery.event);
            Events.set(delivery.name, true);
        }
    }

    @Override
    protected final long run(int rounds) throws Throwable {
        activity.stage(rounds);
        markStaged();
        for (Delivery delivery : deliveries) {
            delivery.begin(rounds);
        }
        Meter.start();
        long done = activity.perform(rounds);
        for (Delivery delivery : deliveries) {
            delivery.await();
        }
        Meter.stop();
        expect("rounds", rounds, done);
        for (Delivery delivery : deliveries) {
            delivery.check();
        }
        return rounds;
    }

    @Override
    protected final void finish() {
        for (Delivery delivery : deliveries) {
            Events.set(delivery.name, false);
        }
    }
}
