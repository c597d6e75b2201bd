package vedette.host.review.replay;

import java.util.Optional;
import vedette.engine.data.Slice;
import vedette.engine.journal.Timeline;

/** A seat's knowledge without the question that waits for it, which only the rule that asked it can read. */
public final class WithoutPrompt {
    /** The slice in which the referee puts its question to a seat. Its id is part of the save format. */
    public static final String ASKED = "asked";

    private WithoutPrompt() {}

    public static Timeline of(Timeline timeline, String seat) {
        return Timeline.known(
                timeline.state().with(seat, ASKED, Slice.ONLY, Optional.empty()),
                seat,
                timeline.log(seat),
                timeline.unread(seat));
    }
}
