package vedette.ui.manual;

import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;

/** The list of what the mouse and the keys do. */
public final class KeysDialog {
    private static final String TEXT = """
            | Mouse | |
            |---|---|
            | Click a counter | Select it. Click again for the next in its stack |
            | Click a lit hex | Move there, or give the order that the hex is marked for |
            | Shift-click | Move into a hex that holds a friend |
            | Right-click | Every order for a counter or a hex |
            | Drag, wheel | Pan, zoom |

            | Keys | |
            |---|---|
            | Enter, Space | The main button; or click the hex cursor, while it shows |
            | Ctrl+Enter | The main button, always |
            | Arrows | Move the hex cursor. With Shift, pan |
            | N, Shift+N | The next or previous counter that can act |
            | M | The menu of orders for the selected counter |
            | L | The units and contacts, as a list in words |
            | 1 to 9 | Play a card. With Shift, list its uses |
            | Comma, full stop | A step back or on through a playback |
            | K, F | Pause a playback; change its speed. Enter, Esc or a click skips it |
            | S, R | The sight tool; every command radius |
            | P | On a map with a picture: the picture, its codes or the drawn map |
            | Ctrl+R | The replay |
            | +, -, 0 | Zoom in, zoom out, the whole map |
            | Ctrl+Z | Undo |
            | Ctrl+T, Ctrl+E | By mail: open a turn file; send your turn |
            | Tab | Go through the buttons, the roster and the log, where Enter unfolds a turn |
            | Esc | Cancel, put the cursor away, or deselect |

            | The staff game | |
            |---|---|
            | I, J | The in-tray; write in the journal |
            | H, F | In the field: report to headquarters; request fire |
            | O, Q | At headquarters: draw an op sheet; ask a question |
            | 1 to 9 | At headquarters: a drawing tool. Enter clicks the hex cursor |
            | E, W | Whose the next drawing is; its words |
            | Ctrl+Enter, Esc | Send the open form; drop it |
            | Ctrl+P | At the umpire's desk: end the period |
            """;

    private KeysDialog() {}

    public static DialogPage create() {
        return new DialogPage("Mouse and keys", Controls.scrolling(new MarkdownPage(Controls.keys(TEXT))))
                .closedBy("Close");
    }
}
