package vedette.server.room;

/** A request that is not carried out, with its HTTP status and the reason for the player. */
public final class Denied extends RuntimeException {
    public static final int UNAUTHORISED = 401;
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int CONFLICT = 409;
    public static final int UNAVAILABLE = 503;

    private static final long serialVersionUID = 1;

    private final int status;

    public Denied(int status, String reason) {
        super(reason);
        this.status = status;
    }

    public static Denied link() {
        return new Denied(UNAUTHORISED, "This link is wrong, or has been replaced. Ask the host for a new one.");
    }

    public int status() {
        return status;
    }
}
