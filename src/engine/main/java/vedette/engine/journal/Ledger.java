package vedette.engine.journal;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    static final Ledger EMPTY = new Ledger(Map.of(), new BoardMemo());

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

    /** Copied at each change, since it is small and read thousands of times as often. */
    private final Map<String, Page> pages;

    private final BoardMemo memo;
    private volatile @Nullable LocalDateTime clock;

    private Ledger(Map<String, Page> pages, BoardMemo memo) {
        this.pages = pages;
        this.memo = memo;
    }

    public List<String> slices() {
        return pages.keySet().stream().sorted().toList();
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

    /** The present turn, which every line of sight asks for. */
    public LocalDateTime clock() {
        LocalDateTime now = clock;
        if (now == null) {
            now = get(GameState.CLOCK, Slice.ONLY).orElseThrow();
            clock = now;
        }
        return now;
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
        Map<String, Page> changed = new HashMap<>(pages);
        if (cells.isEmpty()) {
            changed.remove(slice);
        } else {
            changed.put(slice, new Page(cells));
        }
        return new Ledger(changed, movesPieces ? new BoardMemo() : memo);
    }

    /** The same knowledge, with nothing yet worked out from it. */
    Ledger afresh() {
        Map<String, Page> bare = new HashMap<>(pages);
        bare.replaceAll((slice, page) -> new Page(page.cells));
        return new Ledger(bare, new BoardMemo());
    }

    private Page page(String slice) {
        Page page = pages.get(slice);
        return page == null ? Page.BLANK : page;
    }
}
