package tiperf;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/** Starts virtual threads while a debugger is connected and asks for nothing. */
final class IdleDebugger extends ThreadActivity.VirtualStarts {
    private static final int PATIENCE_MILLIS = 5000;

    @Override
    protected void prepare(String argument, int size) throws InterruptedException {
        for (int waited = 0; !isConnected(); waited++) {
            if (waited == PATIENCE_MILLIS) {
                throw new IllegalStateException("the debug agent has not connected");
            }
            Thread.sleep(1);
        }
    }

    /** The agent starts a reader once it has connected. Java's own lists hide agents' threads. */
    private static boolean isConnected() {
        for (File task : new File("/proc/self/task").listFiles()) {
            try {
                byte[] name = Files.readAllBytes(new File(task, "comm").toPath());
                if (new String(name, StandardCharsets.UTF_8).startsWith("JDWP Command")) {
                    return true;
                }
            } catch (IOException ended) {
                continue;
            }
        }
        return false;
    }
}
