package vedette.editor.map;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.library.Scan;
import vedette.api.map.BattleMap;
import vedette.api.map.Fit;
import vedette.api.map.Grid;
import vedette.api.map.MapBuilder;
import vedette.api.map.Picture;
import vedette.editor.map.GridFit.Click;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;

/** Lays a picture under the grid, and fits the grid to it by the hex centres that are clicked and numbered. */
final class ScanPage {
    /** A miss of more than this share of a hex is a slip, and not a crease in the paper. */
    private static final double SLIP = 0.15;

    final ScanCanvas sheet;

    private final MapEditorModel mapModel;
    private final ScanLoader loader;
    private final TextField number = new TextField();
    private final Label advice = Controls.paragraph("");
    private final Label objection = Controls.paragraph("", "warning");
    private final VBox points = Controls.column("map-field");
    private final Button remove = Controls.button("Remove it", this::removePicture);
    private Optional<GridFit> fitting = Optional.empty();
    private Optional<Point2D> unnumbered = Optional.empty();
    private Optional<Scan> scan = Optional.empty();

    private final SheetJoinForm joinForm = new SheetJoinForm(this::join);
    private final Button another = Controls.button("Add another sheet…", () -> choose(this::lay));
    private final FlowPane pictures = Controls.styled(new FlowPane(), "army-buttons");

    /** Which of the map's pictures is on the screen. One beyond the last is a sheet that is not yet joined. */
    private int shown;

    ScanPage(MapEditorModel mapModel, ScanLoader loader, BackgroundTasks tasks) {
        this.mapModel = mapModel;
        this.loader = loader;
        sheet = new ScanCanvas(tasks, this::clicked);
        number.setOnAction(event -> numbered());
        advice.setId("scan-advice");
        mapModel.map.subscribe((was, now) -> {
            if (!was.pictures().equals(now.pictures()) || !was.grid().equals(now.grid())) {
                follow(now);
            }
        });
        follow(mapModel.map());
    }

    List<Node> settings() {
        return List.of(
                Controls.row("map-line", Controls.button("Choose a picture…", () -> choose(this::replace)), remove),
                pictures,
                advice,
                ToolFields.named("The clicked hex's number", number),
                joinForm.node,
                objection,
                points,
                another);
    }

    /** Takes a picture that is dropped. On a map that has one already, it is a further sheet. */
    void lay(Path file) {
        loader.keep(
                file,
                hash -> IntStream.range(0, mapModel.map().pictures().size())
                        .filter(place ->
                                mapModel.map().pictures().get(place).hash().equals(hash))
                        .findFirst()
                        .ifPresentOrElse(
                                place -> {
                                    scan = Optional.empty();
                                    shown = place;
                                    follow(mapModel.map());
                                },
                                () -> {
                                    shown = mapModel.map().pictures().size();
                                    begin(file, hash);
                                }));
    }

    /** Another scan of the same sheet is fitted afresh. */
    private void replace(Path file) {
        loader.keep(file, hash -> {
            if (current().filter(old -> old.hash().equals(hash)).isPresent()) {
                scan = Optional.empty();
                follow(mapModel.map());
            } else {
                begin(file, hash);
            }
        });
    }

    private void begin(Path file, String hash) {
        String name = WordEdits.tidy(String.valueOf(file.getFileName()));
        boolean taken = mapModel.map().pictures().stream()
                .anyMatch(other ->
                        other.name().equalsIgnoreCase(name) && !current().equals(Optional.of(other)));
        scan = Optional.empty();
        take(Optional.of(new GridFit(taken ? (shown + 1) + "-" + name : name, hash, true, List.of())));
    }

    private void follow(BattleMap map) {
        shown = Math.max(0, Math.min(shown, map.pictures().size() - 1));
        take(current().map(picture -> GridFit.of(map, picture)));
        loader.open(map, scans -> {
            if (map.pictures().equals(mapModel.map().pictures())) {
                mapModel.scans.set(scans);
            }
        });
    }

    private Optional<Picture> current() {
        return mapModel.map().pictures().stream().skip(shown).findFirst();
    }

    private boolean isFurtherSheet() {
        return shown > 0 && current().isEmpty();
    }

    /** The map whose grid lies on the picture that is shown, with that picture alone. A further sheet is a map by itself. */
    private Optional<BattleMap> fitted() {
        if (isFurtherSheet()) {
            Grid grid = mapModel.map().grid();
            BattleMap bare = new MapBuilder(
                            "", "", new Grid(grid.columns(), grid.rows(), grid.stagger(), grid.numbering()))
                    .build();
            return fitting.flatMap(now -> now.grid(bare)
                    .flatMap(own -> now.on(own)
                            .map(picture ->
                                    new MapBuilder("", "", own).picture(picture).build())));
        }
        return current()
                .filter(picture -> fitting.map(GridFit::hash).equals(Optional.of(picture.hash())))
                .map(picture -> MapCopy.changed(mapModel.map(), copy -> copy.pictures.retainAll(List.of(picture))));
    }

    private void join(SheetJoin place) {
        try {
            fitted().ifPresent(own -> mapModel.regrid(
                    place.regridding(mapModel.map().grid(), own.grid()),
                    map -> SheetJoin.laid(map, own.grid(), own.pictures().get(0))));
        } catch (BadInput misfit) {
            object(misfit.problems().get(0));
        }
    }

    private void choose(Consumer<Path> chosen) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Choose a scan or a picture of the map");
        Optional.ofNullable(chooser.showOpenDialog(sheet.getScene().getWindow()))
                .ifPresent(file -> chosen.accept(file.toPath()));
    }

    private void removePicture() {
        current()
                .ifPresent(
                        picture -> mapModel.edit(map -> MapCopy.changed(map, copy -> copy.pictures.remove(picture))));
        follow(mapModel.map());
    }

    private void take(Optional<GridFit> next) {
        boolean changed = !next.map(GridFit::hash).equals(fitting.map(GridFit::hash));
        fitting = next;
        unnumbered = Optional.empty();
        if (changed || scan.isEmpty()) {
            scan = Optional.empty();
            next.ifPresent(wanted -> loader.open(wanted, opened -> {
                if (fitting.map(GridFit::hash).equals(Optional.of(wanted.hash()))) {
                    scan = Optional.of(opened);
                    repaint();
                }
            }));
        }
        repaint();
    }

    private void clicked(Point2D point) {
        if (scan.isPresent()) {
            unnumbered = Optional.of(point);
            number.setText(fitted().filter(map -> fitting.orElseThrow().clicks().size() > 1)
                    .map(map -> guess(map, point))
                    .orElse(""));
            describe();
            ToolFields.enter(number);
        }
    }

    private static String guess(BattleMap map, Point2D point) {
        Fit fit = map.pictures().get(0).fit();
        return map.label(EndlessGrid.nearest(
                map.hexes(),
                hex -> new java.awt.geom.Point2D.Double(fit.x(hex), fit.y(hex)),
                new java.awt.geom.Point2D.Double(point.getX(), point.getY())));
    }

    /** A number that has a point already takes the new one, which is how a centre is corrected. */
    private void numbered() {
        String label = number.getText().strip();
        unnumbered.ifPresent(point -> fitting.ifPresent(now -> {
            Optional<HexNumber> typed = HexNumber.parse(label);
            int place = (int) now.clicks().stream()
                    .takeWhile(click -> !typed.equals(Optional.of(click.number())))
                    .count();
            now.objection(place, label).ifPresentOrElse(this::object, () -> {
                refit(now.with(place, new Click(label, point.getX(), point.getY())));
                sheet.requestFocus();
            });
        }));
    }

    private void refit(GridFit next) {
        Optional<Grid> grid = isFurtherSheet() ? Optional.empty() : next.grid(mapModel.map());
        grid.ifPresent(found -> mapModel.regrid(
                Regridding.byNumbers(mapModel.map().grid(), found),
                map -> MapCopy.changed(map, copy -> {
                    copy.pictures
                            .subList(shown, Math.min(shown + 1, copy.pictures.size()))
                            .clear();
                    copy.pictures.add(shown, next.on(found).orElseThrow());
                })));
        take(Optional.of(next));
        if ((isFurtherSheet() ? fitted().isEmpty() : grid.isEmpty())
                && next.clicks().size() > 1) {
            object("These points give no grid. Check their numbers, and remove any that is wrong.");
        }
    }

    private void repaint() {
        sheet.setVisible(scan.isPresent());
        scan.ifPresent(ready -> sheet.show(ready, fitted()));
        List<Picture> all = mapModel.map().pictures();
        pictures.getChildren()
                .setAll(IntStream.range(0, all.size())
                        .mapToObj(place -> Controls.link(all.get(place).name(), () -> {
                            shown = place;
                            follow(mapModel.map());
                        }))
                        .toList());
        Controls.present(pictures, all.size() > 1 || isFurtherSheet());
        Controls.present(another, !all.isEmpty() && !isFurtherSheet());
        Controls.present(
                joinForm.node,
                isFurtherSheet()
                        && fitting.filter(now -> now.clicks().size() > 3)
                                .flatMap(any -> fitted())
                                .isPresent());
        describe();
    }

    private void describe() {
        List<Click> clicks = fitting.map(GridFit::clicks).orElse(List.of());
        sheet.mark(Stream.concat(
                        clicks.stream(), unnumbered.stream().map(point -> new Click("", point.getX(), point.getY())))
                .toList());
        advice.setText(nextStep(clicks.size()));
        number.setDisable(unnumbered.isEmpty());
        if (unnumbered.isEmpty()) {
            number.clear();
        }
        remove.setDisable(fitting.isEmpty());
        object("");
        points.getChildren()
                .setAll(IntStream.range(0, clicks.size())
                        .mapToObj(place -> point(place, clicks.get(place)))
                        .toList());
    }

    private String nextStep(int clicks) {
        if (scan.isEmpty()) {
            return fitting.map(lacking ->
                            lacking.name() + " is not on this computer, or is not ready. Choose it to go on.")
                    .orElse(
                            "Choose a scan or a photograph of the map, or drop it here. A game can then be played on it.");
        }
        if (unnumbered.isPresent()) {
            return "Type the number that this hex prints, and press Enter.";
        }
        if (clicks < 4) {
            return "Zoom in on a corner of the map, and click the centre of its last hex. "
                    + Names.counted(4 - clicks, "corner", "corners") + " to go.";
        }
        Grid grid = fitted().orElse(mapModel.map()).grid();
        return grid.columns() + " × " + grid.rows() + " hexes, " + grid.extent() + ". "
                + (fitting.orElseThrow().settlesStagger(grid)
                        ? "If the red grid lies on the printed one, "
                                + (isFurtherSheet()
                                        ? "say where the sheet goes."
                                        : "add any other sheet, or go on to Terrain.")
                        : "Now click a hex beside a corner, in the next column and row, to show which lines are offset.");
    }

    private Node point(int place, Click click) {
        double miss = fitted().map(map -> map.pictures().get(0).fit().miss(click.on(map.grid()))
                        / map.pictures().get(0).fit().pitch())
                .orElse(0.0);
        return Controls.row(
                "map-line",
                Controls.figure(click.label(), "strong"),
                Controls.label(
                        fitted().isEmpty()
                                ? ""
                                : "off by " + Math.round(100 * miss) + "% of a hex" + (miss > SLIP ? ": check it" : ""),
                        miss > SLIP ? "warning" : "muted"),
                Controls.spring(),
                Controls.signButton(
                        "×",
                        "Remove the point " + click.label(),
                        () -> refit(fitting.orElseThrow().without(place))));
    }

    private void object(String fault) {
        objection.setText(fault);
        Controls.present(objection, !fault.isEmpty());
    }
}
