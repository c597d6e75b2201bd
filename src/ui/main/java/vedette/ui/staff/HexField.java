package vedette.ui.staff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.ui.board.MapTool;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;

/** An entry for a hex, or for a string of them, which can be typed or clicked. The map serves whichever was last entered. */
final class HexField extends TextField implements MapTool {
    private static final Pattern GAP = Pattern.compile("[\\s,]+");

    private final StaffModel staff;
    private final boolean many;
    private final String instruction;
    private Consumer<Hex> picked = hex -> {};

    private HexField(StaffModel staff, boolean many, String instruction, Runnable changed) {
        this.staff = staff;
        this.many = many;
        this.instruction = instruction;
        getStyleClass().add("hex-field");
        setPromptText(many ? "Click or type hexes" : "Click or type");
        textProperty().subscribe((was, now) -> changed.run());
        focusedProperty().subscribe((was, focused) -> {
            if (focused) {
                takeMap();
            }
        });
        setOnAction(event -> hex().filter(any -> !many).ifPresent(hex -> {
            staff.board.reveal(List.of(hex));
            picked.accept(hex);
        }));
        WeakBinding.whileShown(this, staff.board.tool())
                .subscribe(tool -> Controls.state(this, "picking", tool.equals(Optional.of(this))));
    }

    static HexField one(StaffModel staff, String instruction, Runnable changed) {
        return new HexField(staff, false, instruction, changed);
    }

    static HexField many(StaffModel staff, String instruction, Runnable changed) {
        return new HexField(staff, true, instruction, changed);
    }

    /** Sets what follows a click on the map, or Enter on a hex that was typed. */
    void onPicked(Consumer<Hex> listener) {
        picked = listener;
    }

    void takeMap() {
        staff.board.tool().set(Optional.of(this));
    }

    List<Hex> hexes() {
        return names().flatMap(name -> staff.map().locate(name).stream()).toList();
    }

    Optional<Hex> hex() {
        return hexes().stream().findFirst();
    }

    List<String> labels() {
        return hexes().stream().map(staff.map()::label).toList();
    }

    /** Why what has been typed will not do. */
    Optional<Refusal> fault() {
        return names().filter(name -> staff.map().locate(name).isEmpty())
                .findFirst()
                .map(name -> new Refusal("", "The map has no hex or place “" + name + "”."));
    }

    @Override
    public void click(Hex hex) {
        List<String> labels = new ArrayList<>(many ? names().toList() : List.of());
        if (!labels.remove(staff.map().label(hex))) {
            labels.add(staff.map().label(hex));
        }
        setText(String.join(" ", labels));
        picked.accept(hex);
    }

    @Override
    public String instruction() {
        return instruction;
    }

    private Stream<String> names() {
        return (many ? GAP.splitAsStream(getText()) : Stream.of(getText().strip())).filter(name -> !name.isEmpty());
    }
}
