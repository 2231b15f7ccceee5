package tiperf;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/**
 * Runs an OPERATION of agents/families. The manifest's argument is its name, and then any words
 * that choose a variant. A subclass arranges the fixture: the fields below, which the agent reads.
 */
public class NativeOperation extends Workload {
    protected int size;
    protected Class<?> type;
    protected Method method;
    protected Field field;
    protected Object object;
    protected Thread thread;
    protected Object[] items;
    protected String text = "";

    /** Threads that the fixture started, which end with the workload. */
    protected final ParkedThreads parked = new ParkedThreads();

    private List<String> words;
    private Object retained;

    /** Fills in the fixture. {@link #size} is set by now. */
    protected void arrange() throws Throwable {}

    /** Runs the rounds inside the meter, and returns the number of operations. */
    protected long measure(int rounds) throws Throwable {
        repeat(rounds);
        return rounds;
    }

    /** Whether the manifest's argument has this word. */
    protected final boolean has(String word) {
        return words.contains(word);
    }

    /** Keeps classes or objects alive until the workload ends, and then has them collected. */
    protected final <T> T retain(T bulk) {
        retained = new Object[] {retained, bulk};
        return bulk;
    }

    @Override
    protected final void prepare(String argument, int size) throws Throwable {
        this.size = size;
        words = Arrays.asList(argument.split(" "));
        arrange();
        parked.awaitStill();
        bind(words.get(0), this);
    }

    /** Hands a changed fixture to the agent. */
    protected final void rebind() {
        unbind();
        bind(words.get(0), this);
    }

    @Override
    protected final long run(int rounds) throws Throwable {
        long operations = measure(rounds);
        check();
        return operations;
    }

    @Override
    protected final void finish() throws InterruptedException {
        unbind();
        parked.release();
        if (retained != null) {
            retained = object = type = null;
            method = null;
            field = null;
            items = null;
            System.gc();
        }
    }

    /** Runs the rounds in a native loop, inside the meter. */
    protected static native void repeat(int rounds);

    /** Runs one round, for a loop that Java meters. */
    protected static native void perform(Object argument);

    private static native void bind(String operation, NativeOperation fixture);

    private static native void check();

    private static native void unbind();
}
