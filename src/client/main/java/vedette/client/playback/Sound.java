package vedette.client.playback;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import vedette.api.army.Arm;
import vedette.api.fact.PieceState;
import vedette.api.fact.RuleFact;

/** The sounds of a fight, made from noise and plain tones. */
public enum Sound {
    MUSKETS,
    CANNON,
    DRUM;

    /** Samples a second. */
    public static final int RATE = 22_050;

    /** Of the loudest that a sample can be. */
    private static final double LOUDNESS = 0.2;

    private static final int MUSKETS_HEARD = 26;
    private static final int DRUM_STROKES = 9;

    /** What a beat sounds like, if anything. */
    public static List<Sound> of(Beat beat) {
        return beat.kind() == Beat.Kind.CHARGE
                ? List.of(DRUM)
                : beat.facts(RuleFact.Fired.class).stream()
                        .map(shot -> isCannon(shot, beat) ? CANNON : MUSKETS)
                        .distinct()
                        .toList();
    }

    /** A firer who is not on the seat's map is out of musket range. */
    public static boolean isCannon(RuleFact.Fired shot, Beat beat) {
        return shot.firers().stream()
                .anyMatch(firer ->
                        beat.before().find(firer).flatMap(PieceState::arm).orElse(Arm.ARTILLERY) == Arm.ARTILLERY);
    }

    /** One second of it, as signed 16-bit samples with the high byte first. */
    public byte[] samples() {
        double[] wave = new double[RATE];
        Random noise = new Random(ordinal());
        switch (this) {
            case MUSKETS ->
                IntStream.range(0, MUSKETS_HEARD)
                        .forEach(any -> burst(wave, noise, Math.pow(noise.nextDouble(), 2) * 0.7, 0.03, 0.3, 0));
            case CANNON -> burst(wave, noise, 0, 0.17, 0.04, 52);
            case DRUM ->
                IntStream.range(0, DRUM_STROKES).forEach(stroke -> burst(wave, noise, stroke * 0.085, 0.025, 0.5, 170));
        }
        double peak = Arrays.stream(wave).map(Math::abs).max().orElseThrow();
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * wave.length);
        Arrays.stream(wave).forEach(level -> bytes.putShort((short) (level / peak * LOUDNESS * Short.MAX_VALUE)));
        return bytes.array();
    }

    /** Adds muffled noise and a tone, which both die away. Times are in seconds. */
    private static void burst(
            double[] wave, Random noise, double start, double decay, double brightness, double pitch) {
        double muffled = 0;
        for (int sample = (int) (start * RATE); sample < wave.length; sample++) {
            double time = (double) sample / RATE - start;
            muffled += brightness * (noise.nextGaussian() - muffled);
            wave[sample] += Math.exp(-time / decay) * (muffled + 0.3 * Math.sin(2 * Math.PI * pitch * time));
        }
    }
}
