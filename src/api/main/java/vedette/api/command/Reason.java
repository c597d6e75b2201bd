package vedette.api.command;

/** One line in the working of a number: "Firing uphill", "1 left". */
public record Reason(String label, String value) {
    @Override
    public String toString() {
        return value.isEmpty() ? label : label + ": " + value;
    }
}
