package vedette.engine.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.Hex;

/** Records are stored as plain data under their components' names, and can grow. */
class CodecTest {
    private record Inner(Hex hex, Fraction cost) {}

    private record Order(
            String name, int count, boolean urgent, Arm arm, List<Inner> steps, Optional<LocalDateTime> time) {}

    private record EarlierOrder(String name, Arm arm) {}

    private static final Codec<Order> CODEC = Codec.ofRecord(MethodHandles.lookup(), Order.class);

    @Test
    void aRecordComesBackAsItWent() {
        Order order = new Order(
                "Heth",
                -3,
                true,
                Arm.CAVALRY,
                List.of(new Inner(new Hex(120, 7), new Fraction(-7, 6))),
                Optional.of(LocalDateTime.of(1863, 7, 1, 9, 30)));

        assertThat(CODEC.read(CODEC.write(order))).isEqualTo(order);
    }

    @Test
    void whatIsBlankIsLeftOut() {
        Value stored = CODEC.write(new Order("Heth", 0, false, Arm.WAGON, List.of(), Optional.empty()));

        assertThat(stored.as(Value.Fields.class).fields())
                .isEqualTo(Map.of("name", new Value.Text("Heth"), "arm", new Value.Text("wagon")));
    }

    @Test
    void olderDataLacksNewComponents() {
        Value older = Codec.ofRecord(MethodHandles.lookup(), EarlierOrder.class)
                .write(new EarlierOrder("Heth", Arm.INFANTRY));

        assertThat(CODEC.read(older)).isEqualTo(new Order("Heth", 0, false, Arm.INFANTRY, List.of(), Optional.empty()));
    }

    @Test
    void dataOfTheWrongShapeIsBadInput() {
        assertThatThrownBy(() -> CODEC.read(new Value.Whole(1))).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> CODEC.read(new Value.Fields(new TreeMap<>())))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("\"arm\"");
    }

    @Test
    void aComponentThatCannotBeStoredIsRefusedAtOnce() {
        record Loose(double share) {}

        assertThatThrownBy(() -> Codec.ofRecord(MethodHandles.lookup(), Loose.class))
                .hasMessageContaining("double");
    }
}
