package vedette.ui.papers;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.view.LogSheet;
import vedette.api.view.SeatView;
import vedette.client.PublicSheets;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;

/** The dispatches and, on a tab beside them, each sheet that the rules keep for the seat. */
public final class LogSheetPanel extends VBox {
    /**
     * A page that keeps itself up to date, and so can hold what the player is typing.
     *
     * @param waiting a count to flag on its tab, when that is more than 0
     */
    public record Page(String title, Node content, ToIntFunction<SeatView> waiting) {
        public Page(String title, Node content) {
            this(title, content, view -> 0);
        }
    }

    private final SeatModel seatModel;
    private final List<Page> pages;
    private final FlowPane tabs = Controls.styled(new FlowPane(), "paper-tabs");
    private final StackPane page = new StackPane();
    private List<LogSheet> sheets = List.of();
    private List<Integer> flags = List.of();

    /** For a screen with a roster, under which some sheets lie instead. */
    public LogSheetPanel(SeatModel seatModel, Node dispatches) {
        this(seatModel, dispatches, sheet -> !LogSheetViews.isAtHand(sheet));
    }

    public LogSheetPanel(SeatModel seatModel, Node dispatches, Predicate<LogSheet> wanted) {
        this(seatModel, List.of(new Page("Dispatches", dispatches)), wanted);
    }

    /** The first page is open until the player chooses another. */
    public LogSheetPanel(SeatModel seatModel, List<Page> pages, Predicate<LogSheet> wanted) {
        this.seatModel = seatModel;
        this.pages = pages;
        setMinHeight(0);
        tabs.setMinHeight(USE_PREF_SIZE);
        page.setMinHeight(0);
        page.setPrefHeight(0);
        setVgrow(page, Priority.ALWAYS);
        getChildren().addAll(tabs, page);
        seatModel.shown().subscribe(view -> {
            List<LogSheet> tabbed = view.sheets().stream()
                    .filter(sheet ->
                            wanted.test(sheet) && !PublicSheets.reveals(view).contains(sheet))
                    .toList();
            List<Integer> counts =
                    pages.stream().map(own -> own.waiting().applyAsInt(view)).toList();
            if (!sheets.equals(tabbed) || !flags.equals(counts)) {
                sheets = tabbed;
                flags = counts;
                refill();
            }
        });
    }

    public void open(String title) {
        seatModel.memory().openPaper(pages.get(0).title(), title);
        refill();
    }

    private void refill() {
        List<String> titles = Stream.concat(
                        pages.stream().map(Page::title), sheets.stream().map(LogSheet::title))
                .toList();
        int open = Math.max(0, titles.indexOf(seatModel.memory().paper(titles.get(0))));
        boolean hadFocus = tabs.isFocusWithin();
        tabs.getChildren().clear();
        for (int place = 0; place < titles.size(); place++) {
            tabs.getChildren()
                    .add(
                            titles.size() == 1
                                    ? Controls.caption(titles.get(place))
                                    : tab(
                                            titles.get(place),
                                            place == open,
                                            place < flags.size() ? flags.get(place) : 0));
        }
        if (hadFocus) {
            tabs.getChildren().get(open).requestFocus();
        }
        Node content = open < pages.size() ? pages.get(open).content() : page(sheets.get(open - pages.size()));
        if (!page.getChildren().contains(content)) {
            page.getChildren().setAll(content);
        }
    }

    private Node page(LogSheet sheet) {
        return Controls.scrolling(Controls.column("paper-page", LogSheetViews.narrow(sheet, seatModel)));
    }

    private Node tab(String title, boolean open, int waiting) {
        Button tab = Controls.button(title.toUpperCase(Locale.ROOT), () -> open(title), "paper-tab");
        Controls.state(tab, "open", open);
        if (waiting > 0) {
            tab.setGraphic(Controls.figure(Integer.toString(waiting), "badge"));
            tab.setAccessibleText(title + ", " + waiting + " waiting");
        }
        return tab;
    }
}
