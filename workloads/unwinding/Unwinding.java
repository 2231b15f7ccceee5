package tiperf;

/**
 * Calls a method that the agent disturbs, and counts the disturbances. The argument's second word
 * names the method.
 */
final class Unwinding extends NativeOperation {
    /** Each constant's {@link #disturbed} calls the method that has the constant's name. */
    private enum Victim {
        returnObject { @Override boolean disturbed() { return returnObject() != null; } },
        returnInt { @Override boolean disturbed() { return returnInt() == 1; } },
        returnLong { @Override boolean disturbed() { return returnLong() == 1; } },
        returnFloat { @Override boolean disturbed() { return returnFloat() == 1; } },
        returnDouble { @Override boolean disturbed() { return returnDouble() == 1; } },
        skipBody { @Override boolean disturbed() { skipBody(); return takeEntries() == 0; } },
        runTwice { @Override boolean disturbed() { runTwice(); return takeEntries() == 2; } };

        abstract boolean disturbed();
    }

    private static int entries;

    private Victim victim;

    @Override
    protected void arrange() throws NoSuchMethodException {
        for (Victim candidate : Victim.values()) {
            victim = has(candidate.name()) ? candidate : victim;
        }
        type = Unwinding.class;
        method = type.getDeclaredMethod(victim.name());
    }

    @Override
    protected long measure(int rounds) {
        int disturbed = 0;
        Meter.start();
        for (int round = 0; round < rounds; round++) {
            disturbed += victim.disturbed() ? 1 : 0;
        }
        Meter.stop();
        expect("disturbed calls", rounds, disturbed);
        return rounds;
    }

    static int takeEntries() {
        int taken = entries;
        entries = 0;
        return taken;
    }

    static Object returnObject() {
        return null;
    }

    static int returnInt() {
        return 0;
    }

    static long returnLong() {
        return 0;
    }

    static float returnFloat() {
        return 0;
    }

    static double returnDouble() {
        return 0;
    }

    static void skipBody() {
        entries++;
    }

    static void runTwice() {
        entries++;
    }
}
