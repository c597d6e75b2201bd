package vedette.server.room;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.stream.IntStream;

/** A link as the squares of a QR code. */
public final class QrSquares {
    private static final int BORDER = 4;

    private QrSquares() {}

    /** Row by row, with the border. Dark is true. */
    public static List<List<Boolean>> of(String link) {
        QrCode code = QrCode.encodeText(link, QrCode.Ecc.MEDIUM);
        List<Integer> places =
                IntStream.range(-BORDER, code.size + BORDER).boxed().toList();
        return places.stream()
                .map(y -> places.stream().map(x -> code.getModule(x, y)).toList())
                .toList();
    }
}
