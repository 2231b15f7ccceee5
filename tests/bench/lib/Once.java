package tiperf;

import java.util.Arrays;

/**
 * A fork as other harnesses run one: it warms up, measures ten iterations, prints their median and
 * exits. Arguments: CLASS ARGUMENT SIZE ROUNDS.
 */
final class Once {
    public static void main(String[] arguments) throws Throwable {
        Workload workload =
                (Workload) Class.forName(arguments[0]).getDeclaredConstructor().newInstance();
        workload.prepare(arguments[1], Integer.parseInt(arguments[2]));
        int rounds = Integer.parseInt(arguments[3]);
        workload.run(rounds);
        double[] costs = new double[10];
        for (int i = 0; i < costs.length; i++) {
            Meter.arm("time", 0);
            long operations = workload.run(rounds);
            costs[i] = (double) Meter.read() / operations;
        }
        Arrays.sort(costs);
        System.out.println(costs[costs.length / 2]);
    }
}
