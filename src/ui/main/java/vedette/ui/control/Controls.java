package vedette.ui.control;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The plain controls that every screen uses. Their looks are in the style sheets. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    /** One line of text, which ends in an ellipsis where it does not fit. */
    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A few words that never give up their room. */
    public static Label figure(String text, String... classes) {
        Label label = label(text, classes);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Text that takes as many lines as it needs. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** An entry for several lines. Tab leaves it, as it does any other, and is not typed. */
    public static TextArea lines(int rows) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
        return area;
    }

    public static PasswordField password(String id, String prompt) {
        PasswordField field = new PasswordField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        return field;
    }

    /** Has Enter and Space work a node that is not a button. A key that is meant for one of its children passes. */
    public static void onEnterOrSpace(Node node, Runnable action) {
        node.setOnKeyPressed(event -> {
            if (event.getTarget().equals(node)
                    && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE)) {
                event.consume();
                action.run();
            }
        });
    }

    /** The small capitals over a panel. */
    public static Label caption(String text) {
        return label(text.toUpperCase(Locale.ROOT), "caption");
    }

    public static Button button(String text, Runnable action, String... classes) {
        Button button = styled(new Button(text), classes);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** One of a group of toggles, of which one is always on. */
    public static ToggleButton toggle(String text, ToggleGroup group, Runnable chosen) {
        ToggleButton button = new ToggleButton(text) {
            @Override
            public void fire() {
                if (!isSelected()) {
                    super.fire();
                }
            }
        };
        button.setMnemonicParsing(false);
        button.setToggleGroup(group);
        button.selectedProperty().subscribe((was, on) -> {
            if (on) {
                chosen.run();
            }
        });
        return button;
    }

    /** A button that shows a picture or a sign, and so needs its words elsewhere. */
    public static Button signButton(String sign, String meaning, Runnable action) {
        return explained(button(sign, action, "sign"), meaning);
    }

    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMinWidth(Region.USE_PREF_SIZE);
        link.setOnAction(event -> action.run());
        return link;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Says what a node means, both in a tooltip and to a screen reader. */
    public static <T extends Node> T explained(T node, String meaning) {
        // A tooltip is a window, and too dear to make for each of a roster's rows before anyone points at it.
        if (node.getProperties().put(Tooltip.class, meaning) == null) {
            node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
                Tooltip tooltip =
                        new Tooltip(String.valueOf(node.getProperties().get(Tooltip.class)));
                tooltip.setWrapText(true);
                Tooltip.install(node, tooltip);
            });
        }
        node.setAccessibleText(meaning);
        return node;
    }

    /** Takes up the spare width of a row. */
    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static HBox row(String styleClass, Node... children) {
        return styled(new HBox(children), "row", styleClass);
    }

    public static VBox column(String styleClass, Node... children) {
        return styled(new VBox(children), styleClass);
    }

    /** Lets content scroll up and down, and never sideways. */
    public static ScrollPane scrolling(Node content) {
        return new Scroller(content);
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void present(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void state(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Words about keys, as this system's keyboard names them. */
    public static String keys(String words) {
        return System.getProperty("os.name").startsWith("Mac") ? words.replace("Ctrl+", "Cmd+") : words;
    }
}
