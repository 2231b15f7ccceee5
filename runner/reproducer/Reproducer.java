package tiperf;

import java.util.Arrays;
import java.util.Locale;

/** Times one workload at each size, and prints the median and the quartiles of its slices. */
public final class Reproducer {
    private static final int MAX_SLICES = 201;
    private static final int MIN_SLICES = 3;
    private static final long NANOS_PER_SIZE = 1000000000;

    private Reproducer() {}

    /** Takes CLASS ARGUMENT CLOCK SLICE_NANOS WARM_NANOS SIZE... */
    public static void main(String[] words) {
        int status = 0;
        try {
            String library = System.getProperty("tiperf.library", "");
            if (!library.isEmpty()) {
                System.load(library);
            }
            Harness harness = new Harness();
            for (String size : Arrays.copyOfRange(words, 5, words.length)) {
                harness.obey("prepare", words[0], size, words[1]);
                String rounds = harness.obey("warm", words[3], words[4]).split(" ")[0];
                print(size, time(harness, words[2], rounds));
            }
        } catch (Throwable problem) {
            problem.printStackTrace();
            status = 1;
        }
        // A workload may leave threads running.
        Runtime.getRuntime().halt(status);
    }

    private static double[] time(Harness harness, String clock, String rounds) throws Throwable {
        double[] costs = new double[MAX_SLICES];
        int slices = 0;
        long end = System.nanoTime() + NANOS_PER_SIZE;
        while (slices < MIN_SLICES || (slices < MAX_SLICES && System.nanoTime() < end)) {
            String[] reply = harness.obey(clock, rounds, "0").split(" ");
            costs[slices++] = Double.parseDouble(reply[0]) / Double.parseDouble(reply[1]);
        }
        return Arrays.copyOf(costs, slices);
    }

    private static void print(String size, double[] costs) {
        Arrays.sort(costs);
        int count = costs.length;
        System.out.printf(Locale.ROOT, "%s%10.1f ns an operation (quartiles %.1f to %.1f)%n",
                size.equals("0") ? "" : String.format("size %8s", size), costs[count / 2],
                costs[count / 4], costs[count * 3 / 4]);
    }
}
