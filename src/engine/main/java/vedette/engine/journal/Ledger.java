package vedette.engine.journal;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import vedette.engine.data.Slice;
import vedette.engine.piece.Board;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Truce;
import vedette.engine.piece.Unit;

/** Everything that one seat knows, by slice and key. It is immutable; a change shares the rest with its original. */
public final class Ledger {
    static final Ledger EMPTY = new Ledger(TreePMap.empty(), new BoardMemo());

    /** The board, shared by successive ledgers until a piece changes. */
    private static final class BoardMemo {
        private volatile @Nullable Board board;
    }

    /** One slice, with its values remembered in order. */
    private static final class Page {
        private static final Page BLANK = new Page(TreePMap.empty());

        private final TreePMap<String, Cell> cells;
        private volatile @Nullable List<?> values;

        Page(TreePMap<String, Cell> cells) {
            this.cells = cells;
        }
    }

    private final TreePMap<String, Page> pages;
    private final BoardMemo memo;

    private Ledger(TreePMap<String, Page> pages, BoardMemo memo) {
        this.pages = pages;
        this.memo = memo;
    }

    public List<String> slices() {
        return List.copyOf(pages.keySet());
    }

    public List<String> keys(String slice) {
        return List.copyOf(page(slice).cells.keySet());
    }

    public Optional<Cell> cell(String slice, String key) {
        return Optional.ofNullable(page(slice).cells.get(key));
    }

    public <T> Optional<T> get(Slice<T> slice, String key) {
        Cell cell = page(slice.id()).cells.get(key);
        return cell == null ? Optional.empty() : Optional.of(cell.read(slice.codec()));
    }

    @SuppressWarnings("unchecked") // One id belongs to one slice, and so to one type.
    public <T> List<T> all(Slice<T> slice) {
        Page page = page(slice.id());
        List<?> values = page.values;
        if (values == null) {
            values = page.cells.values().stream()
                    .map(cell -> cell.read(slice.codec()))
                    .toList();
            page.values = values;
        }
        return (List<T>) values;
    }

    public Board board() {
        Board board = memo.board;
        if (board == null) {
            board = new Board(all(Unit.SLICE), all(Contact.SLICE), all(Truce.SLICE));
            memo.board = board;
        }
        return board;
    }

    Ledger with(String slice, String key, Optional<Cell> cell) {
        TreePMap<String, Cell> cells = page(slice).cells;
        cells = cell.isPresent() ? cells.plus(key, cell.get()) : cells.minus(key);
        boolean movesPieces =
                slice.equals(Unit.SLICE.id()) || slice.equals(Contact.SLICE.id()) || slice.equals(Truce.SLICE.id());
        return new Ledger(
                cells.isEmpty() ? pages.minus(slice) : pages.plus(slice, new Page(cells)),
                movesPieces ? new BoardMemo() : memo);
    }

    private Page page(String slice) {
        Page page = pages.get(slice);
        return page == null ? Page.BLANK : page;
    }
}
