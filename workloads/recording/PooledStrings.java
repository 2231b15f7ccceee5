package tiperf;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.StackTrace;

/** JFR pools a string of 17 to 127 characters when it sees it for the second time. */
final class PooledStrings extends OnVirtualThread {
    private static final String PADDING = "x".repeat(100);

    @Name("tiperf.Text")
    @StackTrace(false)
    static final class Text extends Event {
        String text;
    }

    private Recording recording;
    private long serial = 1_000_000_000_000_000_000L;

    @Override
    protected void prepare(String argument, int size) throws Throwable {
        recording = new Recording();
        recording.setToDisk(false);
        recording.enable(Text.class);
        recording.start();
        checkThatEventsAreRecorded();
    }

    private void checkThatEventsAreRecorded() throws Throwable {
        String firstText = Long.toString(serial);
        run(1);
        Path file = Files.createTempFile("check", ".jfr");
        recording.dump(file);
        if (!Files.readString(file, StandardCharsets.ISO_8859_1).contains(firstText)) {
            throw new IllegalStateException("a committed event is not in the recording");
        }
    }

    @Override
    protected long runMounted(int rounds) {
        String[] texts = new String[rounds];
        for (int round = 0; round < rounds; round++) {
            texts[round] = Long.toString(serial++).concat(PADDING.substring(round % 100));
        }
        long committed = 0;
        Meter.start();
        for (String text : texts) {
            committed += commit(text) + commit(text);
        }
        Meter.stop();
        expect("enabled events", 2L * rounds, committed);
        return committed;
    }

    private static int commit(String text) {
        Text event = new Text();
        event.text = text;
        event.commit();
        return event.isEnabled() ? 1 : 0;
    }

    @Override
    protected void finish() {
        recording.close();
    }
}
