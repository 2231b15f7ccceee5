package tiperf;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/**
 * Attaches an agent to a running JVM, where it retransforms one class. Only a JVM's first
 * retransformation finds the compilers unprepared for it, so each round has a JVM of its own.
 */
final class LateAttach extends Workload {
    private static final String READY = "ready as process ";

    /** Has some compiled code, and lives until its input ends. */
    static final class Target {
        public static void main(String[] arguments) throws Throwable {
            new CodeActivity.Mixed().perform(10);
            System.out.println(READY + new File("/proc/self").getCanonicalFile().getName());
            System.in.read();
        }
    }

    private Class<?> api;
    private List<String> command;

    @Override
    protected void prepare(String argument, int size) throws IOException {
        // Up to JDK 8 the API is not on the class path.
        URL tools = new File(System.getProperty("java.home"), "../lib/tools.jar").toURI().toURL();
        try {
            api = Class.forName("com.sun.tools.attach.VirtualMachine", true,
                    new URLClassLoader(new URL[] {tools}));
        } catch (ClassNotFoundException missing) {
            throw new UnsupportedOperationException("this JDK has no attach API");
        }
        // A listener that starts on demand is polled for, in sleeps of 100 ms or more.
        command = ChildJvm.command(Target.class, "-XX:+StartAttachListener");
    }

    @Override
    protected long run(int rounds) throws Exception {
        String retransformed = CodeActivity.Compute.class.getName().replace('.', '/');
        for (int round = 0; round < rounds; round++) {
            ChildJvm child = new ChildJvm(command);
            Object target = api.getMethod("attach", String.class).invoke(null, child.await(READY));
            Meter.start();
            api.getMethod("loadAgentPath", String.class, String.class)
                    .invoke(target, ChildJvm.agent(), retransformed);
            Meter.stop();
            api.getMethod("detach").invoke(target);
            child.finish();
        }
        return rounds;
    }
}
