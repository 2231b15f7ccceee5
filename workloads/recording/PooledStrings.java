package tiperf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.StackTrace;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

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
        Path file = Files.createTempFile("check", ".jfr");
        long committed = run(1);
        recording.dump(file);
        List<RecordedEvent> recorded = RecordingFile.readAllEvents(file);
        expect("recorded events", committed, recorded.size());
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
