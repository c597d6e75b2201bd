package vedette.engine.journal;

import java.util.List;
import java.util.Optional;
import vedette.engine.data.Value;

/**
 * One value put or removed. It can be applied with no rule loaded.
 *
 * @param holders the seats whose ledgers change; the umpire's ledger is the truth
 * @param value empty to remove the key
 */
public record Effect(List<String> holders, String slice, String key, Optional<Value> value) {}
