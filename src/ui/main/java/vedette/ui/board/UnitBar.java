package vedette.ui.board;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import vedette.api.command.Offer;
import vedette.api.view.Counter;
import vedette.client.Descriptions;
import vedette.client.LineDrag;
import vedette.client.OfferGroups;
import vedette.paint.CounterPainter;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;

/** The selected counter, the rest of its stack laid side by side, and the orders that it can be given. */
final class UnitBar extends HBox {
    private static final double SCALE = 0.86;
    private static final int ROOMY_STACK = 4;

    private final MapPainters field;
    private final SeatModel seatModel;

    UnitBar(MapPainters field, SeatModel seatModel) {
        this.field = field;
        this.seatModel = seatModel;
        setId("unit-bar");
        getStyleClass().add("floating");
        setMaxWidth(USE_PREF_SIZE);
        setMinWidth(0);
        seatModel.view().subscribe(view -> refill());
        seatModel.selected().subscribe(this::refill);
    }

    private void refill() {
        String id = seatModel.selected().getValue();
        Optional<Counter> selected = seatModel.counters(id).stream().findFirst();
        getChildren().clear();
        Controls.present(this, selected.isPresent());
        selected.ifPresent(counter -> {
            List<Counter> stack = seatModel.stack(counter.hex());
            HBox tray = Controls.row("tray");
            double scale = SCALE * Math.min(1, (double) ROOMY_STACK / stack.size());
            stack.forEach(
                    member -> tray.getChildren().add(chip(member, member.id().equals(id), scale)));
            getChildren().addAll(tray, orders(counter));
        });
    }

    /** Asks for one line's width, and wraps only where it is given less. */
    private static final class ButtonFlow extends FlowPane {
        @Override
        protected double computePrefWidth(double height) {
            return getChildren().stream()
                    .mapToDouble(button -> Math.ceil(button.prefWidth(-1)) + getHgap())
                    .sum();
        }
    }

    private Node chip(Counter counter, boolean selected, double scale) {
        ImageView picture = new ImageView(field.picture(
                counter,
                field.style(seatModel.view().getValue(), counter.side()),
                scale * FxImages.finestScale(),
                selected));
        picture.setFitWidth(Math.ceil(CounterPainter.EXTENT * scale));
        picture.setPreserveRatio(true);
        Button chip = Controls.button("", () -> seatModel.select(counter.id()), "chip");
        chip.setGraphic(picture);
        return Controls.explained(chip, Descriptions.counter(counter));
    }

    private Node orders(Counter counter) {
        OfferControls controls = new OfferControls(seatModel);
        OfferGroups offers = seatModel.offers();
        FlowPane buttons = Controls.styled(new ButtonFlow(), "orders");
        buttons.getChildren().addAll(controls.buttons(offers.about(Offer.Kind.UNIT, counter.id())));
        offers.barred(counter.id()).forEach(barred -> buttons.getChildren().add(controls.button(barred)));
        buttons.getChildren().addAll(controls.buttons(offers.about(Offer.Kind.STANDING, counter.side())));
        List<Offer> division = offers.forDivisionOf(counter.id());
        division.stream()
                .filter(LineDrag::isOffer)
                .forEach(offer -> buttons.getChildren().add(controls.button(offer)));
        if (!division.isEmpty()) {
            buttons.getChildren()
                    .add(controls.menuButton(
                            offers.divisionOf(counter.id()).orElseThrow().name(), division));
        }
        List<Offer> corps = offers.forCorpsOf(counter.id(), seatModel.scenario());
        corps.stream()
                .findFirst()
                .flatMap(offer -> seatModel.scenario().armies().force(offer.subject()))
                .ifPresent(force -> buttons.getChildren().add(controls.menuButton(force.name(), corps)));
        Controls.present(buttons, !buttons.getChildren().isEmpty());
        return Controls.column(
                "unit-text",
                Controls.row(
                        "unit-head",
                        Controls.figure(Descriptions.name(counter), "unit-name"),
                        Controls.label(Descriptions.facts(counter), "muted"),
                        Controls.spring(),
                        Controls.link("Deselect", () -> seatModel.select(""))),
                buttons);
    }
}
