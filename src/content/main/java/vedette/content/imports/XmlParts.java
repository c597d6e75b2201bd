package vedette.content.imports;

import java.io.StringReader;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import vedette.content.formats.FileProblems;

/** Reads the XML of Tiled and VASSAL. No document type reaches the parser, so it fetches nothing and expands no entity. */
final class XmlParts {
    /** Old files name Tiled's own document type, and declare nothing. */
    private static final Pattern PLAIN_DOCTYPE = Pattern.compile("<!DOCTYPE[^\\[<>]{0,500}>");

    private final XMLStreamReader in;
    private final XmlPart.Allowance allowance;
    private final int linesAbove;

    private XmlParts(XMLStreamReader in, FileProblems problems, int linesAbove) {
        this.in = in;
        this.allowance = new XmlPart.Allowance(problems);
        this.linesAbove = linesAbove;
    }

    static XmlPart parse(String file, FileProblems problems) {
        int linesAbove = lineAt(file, file.indexOf('<')) - 1;
        String text = PLAIN_DOCTYPE
                .matcher(file.stripLeading())
                .replaceFirst(doctype -> doctype.group().replaceAll("[^\n]", ""));
        int doctype = text.indexOf("<!DOCTYPE");
        if (doctype >= 0) {
            throw problems.fatal(
                    linesAbove + lineAt(text, doctype),
                    "this DOCTYPE declares things of its own, such as entities, which are never expanded; remove it");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Newer runtimes count even &amp; against these limits; the file's own size is the bound.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        try {
            return new XmlParts(factory.createXMLStreamReader(new StringReader(text)), problems, linesAbove).root();
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
            throw problems.fatal(linesAbove + line, "this is not valid XML: " + TextCleaner.cause(cause));
        }
    }

    private XmlPart root() throws XMLStreamException {
        in.nextTag();
        XmlPart root = new XmlPart(tag(), line(), allowance);
        fill(root, 1);
        while (in.hasNext()) {
            in.next();
        }
        return root;
    }

    private void fill(XmlPart element, int level) throws XMLStreamException {
        allowance.reach(line(), level);
        for (int i = 0; i < in.getAttributeCount(); i++) {
            element.set(in.getAttributeLocalName(i), in.getAttributeValue(i));
        }
        boolean holdsTiles = tag().equals("data") || tag().equals("chunk");
        for (int event = in.next(); event != XMLStreamConstants.END_ELEMENT; event = in.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                child(element, holdsTiles, level + 1);
            } else if (holdsTiles && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                element.data().append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
            }
        }
    }

    private void child(XmlPart parent, boolean amongTiles, int level) throws XMLStreamException {
        if (amongTiles && tag().equals("tile")) {
            parent.data()
                    .append(Objects.requireNonNullElse(in.getAttributeValue(null, "gid"), "0"))
                    .append(',');
            in.getElementText();
        } else if (tag().equals("data") || tag().equals("properties")) {
            fill(parent, level);
        } else {
            fill(parent.addChild(tag(), line()), level);
        }
    }

    private String tag() {
        return in.getLocalName().toLowerCase(Locale.ROOT);
    }

    private int line() {
        return linesAbove + Math.max(1, in.getLocation().getLineNumber());
    }

    private static int lineAt(String text, int index) {
        return 1
                + (int) text.chars()
                        .limit(index)
                        .filter(character -> character == '\n')
                        .count();
    }
}
