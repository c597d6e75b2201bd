package vedette.ui.manual;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import vedette.ui.control.Controls;

/** A page of the rulebook, set from its Markdown. */
public final class MarkdownPage extends VBox {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final int SHORT_CELL = 16;
    private static final double LETTER = 7.4;
    private static final double CELL_PADDING = 12;

    public MarkdownPage(String markdown) {
        getStyleClass().add("page");
        children(PARSER.parse(markdown)).forEach(block -> getChildren().add(block(block)));
    }

    private static Region block(Node block) {
        if (block instanceof Heading heading) {
            return Controls.styled(flow(heading), heading.getLevel() == 1 ? "page-title" : "page-heading");
        }
        if (block instanceof ListBlock list) {
            return list(list);
        }
        if (block instanceof FencedCodeBlock code) {
            return Controls.paragraph(code.getLiteral().stripTrailing(), "code");
        }
        return block instanceof TableBlock ? table(block) : flow(block);
    }

    private static Region list(ListBlock list) {
        VBox items = Controls.column("page-list");
        for (Node item : children(list)) {
            VBox body = new VBox();
            children(item).forEach(part -> body.getChildren().add(block(part)));
            HBox.setHgrow(body, Priority.ALWAYS);
            String mark = list instanceof OrderedList ? (items.getChildren().size() + 1) + "." : "•";
            items.getChildren().add(new HBox(8, Controls.figure(mark), body));
        }
        return items;
    }

    private static Region table(Node table) {
        GridPane grid = Controls.styled(new GridPane(), "page-table");
        List<Node> rows = children(table).stream()
                .flatMap(part -> children(part).stream())
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            List<Node> cells = children(rows.get(row));
            for (int column = 0; column < cells.size(); column++) {
                String words = runs(cells.get(column), false).map(Text::getText).collect(Collectors.joining());
                Label cell = Controls.paragraph(words, "page-cell");
                cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
                if (((TableCell) cells.get(column)).isHeader()) {
                    cell.getStyleClass().add("strong");
                }
                boolean unbroken = words.length() <= SHORT_CELL && (column == 0 || !words.contains(" "));
                cell.setMinWidth(unbroken ? USE_PREF_SIZE : roomForLongestWord(words));
                grid.add(cell, column, row);
            }
        }
        return grid;
    }

    private static double roomForLongestWord(String words) {
        return CELL_PADDING
                + LETTER
                        * Stream.of(words.split(" "))
                                .mapToInt(String::length)
                                .max()
                                .orElse(0);
    }

    private static TextFlow flow(Node block) {
        return new TextFlow(runs(block, false).toArray(Text[]::new));
    }

    private static Stream<Text> runs(Node node, boolean strong) {
        if (node instanceof org.commonmark.node.Text text) {
            return Stream.of(Controls.styled(new Text(text.getLiteral()), strong ? "strong" : "plain"));
        }
        if (node instanceof Code code) {
            return Stream.of(Controls.styled(new Text(code.getLiteral()), "code"));
        }
        if (node instanceof HtmlInline tag) {
            return Stream.of(new Text(tag.getLiteral()));
        }
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return Stream.of(new Text(" "));
        }
        return children(node).stream().flatMap(child -> runs(child, strong || node instanceof StrongEmphasis));
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
