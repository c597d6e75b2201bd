package vedette.host.save;

/**
 * The end of a commit.
 *
 * @param length how many bytes of the file come before it
 * @param head the hash of the last record
 */
record Mark(int length, String head) {
    /** Where the journal begins. */
    static final Mark START = new Mark(Header.SIZE, Chain.ROOT);
}
