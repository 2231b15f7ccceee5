package tiperf;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Another JVM of the subject, for what happens only once in a JVM's life. */
final class ChildJvm {
    private final Process process;
    private final BufferedReader output;

    ChildJvm(List<String> command) throws IOException {
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        output = new BufferedReader(
                new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8));
    }

    static List<String> command(Class<?> main, String... jvmArguments) throws IOException {
        byte[] subject = Files.readAllBytes(Paths.get(System.getProperty("tiperf.command.file")));
        List<String> command = new ArrayList<>();
        command.addAll(Arrays.asList(new String(subject, StandardCharsets.UTF_8).split("\0")));
        // As in a fork, nothing is left in other folders.
        command.add("-XX:-UsePerfData");
        command.add("-XX:ErrorFile=" + System.getProperty("java.io.tmpdir") + "/child-crash.log");
        command.addAll(Arrays.asList(jvmArguments));
        command.addAll(Arrays.asList("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }

    /** The timing agent's path, for a manifest that passes -Dtiperf.agent=${agent}. */
    static String agent() {
        return System.getProperty("tiperf.agent");
    }

    /** Skips what the subject's agents print, and returns what follows the marker on its line. */
    String await(String marker) throws IOException {
        String last = "nothing";
        for (String line; (line = output.readLine()) != null; last = line) {
            if (line.contains(marker)) {
                return line.substring(line.indexOf(marker) + marker.length());
            }
        }
        throw new IllegalStateException("a child JVM printed " + last + " in place of " + marker);
    }

    /** Closes the child's input, and waits for it to exit with success. */
    void finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        while (output.readLine() != null) {
            continue;
        }
        output.close();
        Workload.expect("as a child JVM's exit status", 0, process.waitFor());
    }
}
