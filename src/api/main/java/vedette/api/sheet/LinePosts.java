package vedette.api.sheet;

import java.util.List;
import vedette.api.map.Facing;
import vedette.api.map.Hex;

/** Where a march into line would put its units. */
public record LinePosts(List<Post> posts) {
    /** One unit's place. */
    public record Post(String unit, Hex hex, Facing facing) {}
}
