package vedette.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.event.EventType;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;

@ExtendWith(ApplicationExtension.class)
class RepeatGuardTest {
    @Test
    void commandEnterHeldDownOnAMacPressesOnce(FxRobot robot) {
        AtomicInteger presses = new AtomicInteger();
        List<Integer> counts = new ArrayList<>();
        robot.interact(() -> {
            Stage stage = new Stage();
            Group root = new Group();
            stage.setScene(new Scene(root));
            RepeatGuard.watch(stage);
            root.addEventHandler(KeyEvent.KEY_PRESSED, event -> presses.incrementAndGet());
            for (int holds = 0; holds < 2; holds++) {
                for (int repeats = 0; repeats < 3; repeats++) {
                    root.fireEvent(key(KeyEvent.KEY_PRESSED, KeyCode.ENTER, true));
                    root.fireEvent(key(KeyEvent.KEY_RELEASED, KeyCode.ENTER, true));
                }
                root.fireEvent(key(KeyEvent.KEY_RELEASED, KeyCode.COMMAND, false));
                counts.add(presses.get());
            }
        });
        assertThat(counts).containsExactly(1, 2);
    }

    private static KeyEvent key(EventType<KeyEvent> type, KeyCode code, boolean command) {
        return new KeyEvent(type, "", "", code, false, false, false, command);
    }
}
