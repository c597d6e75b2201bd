package vedette.content.pictures;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;

/** Java takes greys, and inks that have no profile, for linear light, and would draw them washed out. */
final class PlainColours {

    private PlainColours() {}

    /** The image in colours that are drawn as its file means them. */
    static BufferedImage of(BufferedImage image) {
        ColorModel colours = image.getColorModel();
        ColorSpace space = colours.getColorSpace();
        boolean grey = space.getType() == ColorSpace.TYPE_GRAY && image.getType() != BufferedImage.TYPE_BYTE_GRAY;
        if (!grey && (space.getType() != ColorSpace.TYPE_CMYK || space instanceof ICC_ColorSpace)) {
            return image;
        }
        BufferedImage plain = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        Raster raster = image.getRaster();
        float[] parts = new float[colours.getNumComponents()];
        Object pixel = null;
        for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
            pixel = raster.getDataElements(i % image.getWidth(), i / image.getWidth(), pixel);
            colours.getNormalizedComponents(pixel, parts, 0);
            int argb = colours.hasAlpha() ? Math.round(255 * parts[parts.length - 1]) : 255;
            for (int channel = 0; channel < 3; channel++) {
                argb = argb << 8 | Math.round(255 * (grey ? parts[0] : (1 - parts[channel]) * (1 - parts[3])));
            }
            plain.setRGB(i % image.getWidth(), i / image.getWidth(), argb);
        }
        return plain;
    }
}
