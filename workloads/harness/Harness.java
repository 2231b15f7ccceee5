package tiperf;

import java.lang.reflect.Constructor;
import java.nio.charset.StandardCharsets;

/** A fork's main class. It obeys the runner's commands and decides nothing itself. */
public final class Harness {
    private Workload workload;
    private boolean prepared;

    public static void main(String[] arguments) {
        for (String library : arguments) {
            System.load(library);
        }
        reply("ok " + open());
        Harness harness = new Harness();
        for (String command; (command = receive()) != null; ) {
            reply(harness.answer(command.split(" ", 4)));
        }
        Runtime.getRuntime().halt(0);
    }

    private String answer(String[] words) {
        try {
            return "ok " + obey(words);
        } catch (Meter.Unmeasurable problem) {
            return "unmeasurable " + problem.getMessage();
        } catch (UnsupportedOperationException problem) {
            return "unsupported " + problem.getMessage();
        } catch (IllegalStateException problem) {
            return "failed " + problem.getMessage();
        } catch (Throwable problem) {
            problem.printStackTrace();
            return "failed " + (problem.getCause() == null ? problem : problem.getCause());
        }
    }

    String obey(String... words) throws Throwable {
        if (words[0].equals("prepare")) {
            prepare(words[1], Integer.parseInt(words[2]), words[3]);
            return "";
        }
        if (!prepared) {
            throw new IllegalStateException("no workload is prepared");
        }
        if (words[0].equals("warm")) {
            return new WarmUp(workload, Long.parseLong(words[1])).run(Long.parseLong(words[2]));
        }
        if (words[0].equals("profile")) {
            return profile(Integer.parseInt(words[1]), Long.parseLong(words[2]), words[3]);
        }
        Meter.arm(words[0], Long.parseLong(words[2]));
        long operations = Meter.run(workload, Integer.parseInt(words[1]));
        long reading = Meter.read();
        if (operations <= 0) {
            throw new IllegalStateException("run() reported no operations");
        }
        return reading + " " + operations;
    }

    /** Samples slices for about {@code nanos}, and returns the number of samples. */
    private String profile(int rounds, long nanos, String file) throws Throwable {
        Meter.arm("profile", 0);
        long start = System.nanoTime();
        do {
            Meter.run(workload, rounds);
        } while (System.nanoTime() - start < nanos);
        long samples = Meter.read();
        Meter.writeSamples(file);
        return Long.toString(samples);
    }

    private void prepare(String className, int size, String argument) throws Throwable {
        prepared = false;
        if (refusal() != null) {
            throw new UnsupportedOperationException(refusal());
        }
        if (workload != null) {
            workload.finish();
        }
        Constructor<?> constructor = Class.forName(className).getDeclaredConstructor();
        constructor.setAccessible(true);
        workload = (Workload) constructor.newInstance();
        workload.prepare(argument, size);
        prepared = true;
    }

    private static void reply(String text) {
        send(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns this thread's id in the kernel, by which the runner pins it. */
    private static native int open();

    private static native String receive();

    private static native void send(byte[] reply);

    /** Why the agent did not get what the manifest asks for, or null. */
    private static native String refusal();
}
