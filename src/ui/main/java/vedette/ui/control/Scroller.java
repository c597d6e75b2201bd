package vedette.ui.control;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Scrolls up and down only, and asks for as much height as its content needs once its text has wrapped. */
public final class Scroller extends ScrollPane {
    private static final double BAR = 12;

    public Scroller(Node content) {
        super(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double inside = width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset() - BAR;
        return getContent().prefHeight(inside) + snappedTopInset() + snappedBottomInset() + 1;
    }

    /** While there is more than fits, Tab stops here, or a page of plain text could not be scrolled by keyboard. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        setFocusTraversable(
                getContent().getLayoutBounds().getHeight() > getViewportBounds().getHeight() + 1);
    }

    /** Gives a part the focus, and brings it into sight. */
    public static void focus(Node part) {
        part.requestFocus();
        reveal(part);
    }

    /** Brings a part into sight in whichever pane holds it. */
    public static void reveal(Node part) {
        Stream.iterate(part, Objects::nonNull, Node::getParent)
                .filter(Scroller.class::isInstance)
                .findFirst()
                .ifPresent(pane -> reveal((Scroller) pane, part));
    }

    /** Brings a part of a pane's content to the middle, unless it can be seen whole already. */
    public static void reveal(ScrollPane pane, Node part) {
        pane.applyCss();
        pane.layout();
        Bounds box = pane.getContent().sceneToLocal(part.localToScene(part.getBoundsInLocal()));
        double window = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - window;
        double top = pane.getVvalue() * hidden;
        if (hidden > 0 && (box.getMinY() < top || box.getMaxY() > top + window)) {
            pane.setVvalue(Math.max(0, Math.min(1, (box.getCenterY() - window / 2) / hidden)));
        }
    }
}
