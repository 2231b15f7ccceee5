package tiperf;

import java.io.IOException;
import java.util.List;

/**
 * The whole life of a JVM whose program prints one line. The argument, if any, lists capabilities
 * and once-only events that the timing agent takes in that JVM, with commas between them.
 */
final class StartUp extends Activity {
    private static final String GREETING = "main has started";

    static final class Program {
        public static void main(String[] arguments) {
            System.out.println(GREETING);
        }
    }

    private List<String> command;
    private String report;

    @Override
    protected void prepare(String argument, int size) throws IOException {
        if (argument.isEmpty()) {
            command = ChildJvm.command(Program.class);
        } else {
            report = "report," + argument;
            command = ChildJvm.command(Program.class,
                    "-agentpath:" + ChildJvm.agent() + "=" + report);
        }
    }

    @Override
    long perform(int rounds) throws Exception {
        for (int round = 0; round < rounds; round++) {
            ChildJvm child = new ChildJvm(command);
            child.await(GREETING);
            if (report != null) {
                child.await(report);
            }
            child.finish();
        }
        return rounds;
    }
}
