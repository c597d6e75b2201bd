package vedette.ui.control;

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
}
