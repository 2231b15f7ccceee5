package tiperf;

import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;

/** Loads classes while JFR records each definition with its stack trace. */
final class RecordedLoading extends ClassActivity.Loading {
    private static final int WITNESSES = 10;

    private Recording recording;

    @Override
    protected void prepare(String argument, int size) throws Exception {
        recording = new Recording();
        recording.enable("jdk.ClassDefine").withStackTrace();
        recording.start();
        stage(WITNESSES);
        perform(WITNESSES);
        Path file = Files.createTempFile("check", ".jfr");
        recording.dump(file);
        int recorded = RecordingFile.readAllEvents(file).size();
        expect("recorded events, at least", WITNESSES, Math.min(recorded, WITNESSES));
    }

    @Override
    protected void finish() {
        recording.close();
    }
}
