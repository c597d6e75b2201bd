package vedette.host.home;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.library.AddOns;
import vedette.api.library.AddOns.Battle;
import vedette.api.library.Scans;
import vedette.api.scenario.Scenario;
import vedette.api.view.CounterStyle;
import vedette.content.disk.Folders;
import vedette.content.disk.OutputFiles;
import vedette.content.packs.BattlePack;
import vedette.content.packs.InstalledBattles;
import vedette.content.packs.PackBuilder;
import vedette.content.packs.PackPictures;
import vedette.content.packs.PackReader;
import vedette.content.packs.PackWriter;
import vedette.content.packs.TempPictures;
import vedette.content.pictures.HomeScans;
import vedette.host.plugins.PlugIns;

/** The battles and plug-ins of one home. */
public final class HomeAddOns implements AddOns {
    private final Scans scans;
    private final PlugIns plugIns;
    private final InstalledBattles battles;
    private final Map<String, CounterStyle> styles = new ConcurrentHashMap<>();
    private @Nullable List<InstalledBattles.CheckedBattle> checkedBattles;

    public HomeAddOns(PlugIns plugIns, Path home) {
        scans = new HomeScans(home);
        this.plugIns = plugIns;
        battles = new InstalledBattles(home);
    }

    /** The installed scenarios that can be played, battle by battle. */
    public List<Scenario> scenarios() {
        return checkedBattles().stream()
                .flatMap(battle -> battle.scenarios().stream())
                .toList();
    }

    public CounterStyle style(String id) {
        return styles.computeIfAbsent(id, battles::style);
    }

    @Override
    public Battle pack(List<Path> scenarios, Path file) {
        return pack(scenarios, file, Optional.empty(), Optional.empty());
    }

    /** The same, with an id and a title in place of those that its first scenario gives. */
    public Battle pack(List<Path> scenarios, Path file, Optional<String> id, Optional<String> title) {
        OutputFiles.check(file);
        if (Folders.isFile(file) && file.toFile().length() > 0 && !isPack(file)) {
            throw new BadInput(file + ": this is not a pack, and will not be overwritten");
        }
        BattlePack pack =
                new PackBuilder(scans, battles.styleFolder(), plugIns.registry()).of(scenarios, file, id, title);
        PackWriter.write(pack, file);
        return described(pack);
    }

    @Override
    public boolean isPack(Path file) {
        return PackReader.isPack(file);
    }

    /** Checks a pack as {@link #install} does, and installs nothing. */
    public Battle check(Path file) {
        return withChecked(file, this::described);
    }

    @Override
    public Installed install(Path file) {
        return withChecked(file, pack -> {
            synchronized (this) {
                battles.checkRoomFor(pack);
                pack.pictures().values().forEach(scans::keep);
                boolean replaced = battles.keep(pack);
                checkedBattles = null;
                styles.clear();
                return new Installed(described(pack), replaced);
            }
        });
    }

    @Override
    public synchronized void remove(String id) {
        checkedBattles = null;
        battles.remove(id);
    }

    @Override
    public List<Battle> battles() {
        return checkedBattles().stream()
                .map(InstalledBattles.CheckedBattle::battle)
                .toList();
    }

    @Override
    public List<PlugIn> plugIns() {
        return plugIns.jars();
    }

    @Override
    public Path plugInFolder() {
        return plugIns.folder();
    }

    private synchronized List<InstalledBattles.CheckedBattle> checkedBattles() {
        if (checkedBattles == null) {
            checkedBattles = battles.all(plugIns.registry());
        }
        return checkedBattles;
    }

    private <T> T withChecked(Path file, Function<BattlePack, T> use) {
        try (TempPictures scratch = new TempPictures()) {
            BattlePack pack = PackReader.read(file, Optional.of(scratch.folder()));
            PackPictures.check(pack, pack.files().checked(plugIns.registry()));
            return use.apply(pack);
        }
    }

    private Battle described(BattlePack pack) {
        return new Battle(
                pack.manifest().id(),
                pack.manifest().title(),
                pack.manifest().scenarios(),
                List.of(),
                InstalledBattles.plugInsOf(
                        pack.manifest().scenarios().stream()
                                .map(id -> pack.files().bundle(id).scenario())
                                .toList(),
                        plugIns.registry()));
    }
}
