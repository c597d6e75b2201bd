package vedette.ui.seat;

import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import vedette.client.playback.Sound;
import vedette.ui.shell.BackgroundTasks;

/** Plays sounds, off the JavaFX thread. A computer with no sound plays none. */
final class Speaker {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.RATE, Short.SIZE, 1, true, true);

    private Speaker() {}

    static void play(Sound sound) {
        BackgroundTasks.daemon(() -> {
                    try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
                        byte[] samples = sound.samples();
                        line.open();
                        line.start();
                        line.write(samples, 0, samples.length);
                        line.drain();
                    } catch (LineUnavailableException | IllegalArgumentException noSpeaker) {
                        // The screen shows all that the sound would have told.
                    }
                })
                .start();
    }
}
