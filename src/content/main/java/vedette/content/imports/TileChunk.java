package vedette.content.imports;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import vedette.content.formats.FileProblems;

/**
 * A rectangle of tiles: a whole layer, or one chunk of a layer of an infinite map.
 *
 * @param holder the layer or the chunk
 */
record TileChunk(XmlPart layer, XmlPart holder, int x, int y, int width, int height) {
    private static final int FURTHEST = 100_000_000;
    private static final Pattern NUMBER = Pattern.compile("[^,\\s]+");

    /** The top four bits flip and turn a tile's picture, which changes nothing of its ground. */
    private static final int TILE_BITS = 0x0FFF_FFFF;

    static List<TileChunk> allOf(XmlPart layer, boolean infinite) {
        List<XmlPart> chunks = layer.children("chunk");
        if (chunks.isEmpty()) {
            return infinite && layer.data().toString().isBlank()
                    ? List.of()
                    : at(layer, layer, 0, 0).stream().toList();
        }
        return chunks.stream()
                .flatMap(chunk -> at(
                        layer,
                        chunk,
                        chunk.whole("x", -FURTHEST, FURTHEST).orElse(0),
                        chunk.whole("y", -FURTHEST, FURTHEST).orElse(0))
                        .stream())
                .toList();
    }

    private static Optional<TileChunk> at(XmlPart layer, XmlPart holder, int x, int y) {
        Optional<Integer> width = holder.whole("width", 1, PaintedGround.LARGEST);
        Optional<Integer> height = holder.whole("height", 1, PaintedGround.LARGEST);
        return width.flatMap(across -> height.map(down -> new TileChunk(layer, holder, x, y, across, down)));
    }

    int unpackedBytes() {
        return width * height * Integer.BYTES;
    }

    /** The tiles' numbers, row by row; none if there is a problem. */
    int[] tiles() {
        String encoding = layer.word("encoding");
        int[] tiles = switch (encoding) {
            case "", "csv" -> listed();
            case "base64" -> packed();
            default -> refused("has the encoding " + FileProblems.quoted(encoding) + "; Tiled's are csv and base64");
        };
        Arrays.setAll(tiles, i -> tiles[i] & TILE_BITS);
        return tiles;
    }

    private int[] listed() {
        int[] tiles = new int[width * height];
        int count = 0;
        for (Matcher number = NUMBER.matcher(holder.data()); number.find(); count++) {
            if (count == tiles.length) {
                return miscounted("more");
            }
            try {
                tiles[count] = Integer.parseUnsignedInt(holder.data(), number.start(), number.end(), 10);
            } catch (NumberFormatException e) {
                return refused("has " + FileProblems.quoted(number.group()) + " at x " + (x + count % width) + ", y "
                        + (y + count / width) + ", which is not the number of a tile");
            }
        }
        return count == tiles.length ? tiles : miscounted(String.valueOf(count));
    }

    /** Never unpacks more than the patch can hold, however much its data would give. */
    private int[] packed() {
        String compression = layer.word("compression");
        if (!List.of("", "zlib", "gzip").contains(compression)) {
            return refused(
                    "is compressed with " + FileProblems.quoted(compression) + ", which cannot be read; in Tiled's"
                            + " Map Properties set the Tile Layer Format to CSV, zlib or gzip, and save again");
        }
        try (InputStream in = unpacking(compression)) {
            byte[] bytes = in.readNBytes(unpackedBytes() + 1);
            if (bytes.length != unpackedBytes()) {
                return miscounted(
                        bytes.length > unpackedBytes() ? "more" : String.valueOf(bytes.length / Integer.BYTES));
            }
            int[] tiles = new int[width * height];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles);
            return tiles;
        } catch (IOException | IllegalArgumentException e) {
            return refused("has damaged data, which is not " + ("Base64 " + compression).strip());
        }
    }

    private InputStream unpacking(String compression) throws IOException {
        InputStream bytes = new ByteArrayInputStream(
                Base64.getMimeDecoder().decode(holder.data().toString()));
        return switch (compression) {
            case "zlib" -> new InflaterInputStream(bytes);
            case "gzip" -> new GZIPInputStream(bytes);
            default -> bytes;
        };
    }

    private int[] miscounted(String found) {
        return refused("should have " + width * height + " tiles (" + width + " x " + height + "), but has " + found);
    }

    private int[] refused(String cause) {
        String whose = holder.name().equals("chunk") ? "this chunk of the layer " : "the layer ";
        holder.reject(whose + FileProblems.quoted(layer.text("name")) + " " + cause);
        return new int[0];
    }
}
