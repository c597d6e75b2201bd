package vedette.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
    private final Camera camera = Camera.over(new Rectangle2D(0, 0, 4000, 3000)).sized(1000, 800, 1.5);

    @ParameterizedTest
    @ValueSource(ints = {-3, -1, 1, 4})
    void zoomingKeepsTheGroundUnderThePointer(int steps) {
        Point2D pointer = new Point2D(130, 710);
        Camera zoomed = camera.zoomed(steps, pointer);
        assertThat(zoomed.level()).isEqualTo(steps);
        assertThat(zoomed.toWindow(camera.toMap(pointer)).distance(pointer)).isLessThan(1);
    }

    @Test
    void theMapCannotBeDraggedOutOfSight() {
        assertThat(camera.dragged(new Point2D(1e6, 1e6)).showing().contains(500, 500))
                .isTrue();
    }

    @Test
    void theWholeMapFits() {
        assertThat(camera.wholeMap().showing().contains(camera.map())).isTrue();
    }

    @Test
    void revealingMovesOnlyForWhatIsOutOfView() {
        Rectangle2D far = new Rectangle2D(100, 2800, 72, 72);
        assertThat(camera.revealing(new Rectangle2D(2100, 1500, 72, 72))).isEqualTo(camera);
        assertThat(camera.revealing(far).showing().contains(far)).isTrue();
    }
}
