package vedette.content.formats;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.map.Works;
import vedette.api.scenario.Fieldwork;
import vedette.api.scenario.Site;

/** Reads what a scenario adds to its map: the sites that rules look for, and fieldworks. */
final class GroundSection {
    /** A plug-in may look for another kind, so only a near miss of one of these is refused. */
    private static final NearestName USUAL_SITES =
            new NearestName(List.of("supply", "farm", "food", "start", "stronghold"));

    private GroundSection() {}

    static List<Site> sites(YamlValue listed, PlayersSection players, HexLookup hexLookup) {
        List<Site> sites = new ArrayList<>();
        UniqueNames taken = new UniqueNames("site");
        for (YamlSection site : listed.sections("kind name hex side")) {
            Optional<String> kind = siteKind(site.required("kind"));
            YamlValue place = site.required("hex");
            Optional<Hex> hex = hexLookup.hex(place);
            String name = site.optional("name").oneLine().or(place::oneLine).orElse("");
            String side = players.side(site.optional("side")).orElse("");
            if (kind.isPresent()
                    && hex.isPresent()
                    && taken.claim((side + " " + kind.get() + " at " + hexLookup.label(hex.get())).strip(), place)) {
                sites.add(new Site(kind.get(), name, hex.get(), side));
            }
        }
        return sites;
    }

    static List<Fieldwork> works(YamlValue listed, HexLookup hexLookup, ClockSection clock) {
        List<Fieldwork> works = new ArrayList<>();
        UniqueNames taken = new UniqueNames("work");
        for (YamlSection line : listed.sections("kind hexes from")) {
            Optional<Works> kind = line.required("kind").constant(Works.class);
            Optional<LocalDateTime> from = clock.turn(line.optional("from"));
            for (YamlValue place : line.required("hexes").items()) {
                Optional<Hex> hex = hexLookup.hex(place);
                if (kind.isPresent()
                        && hex.isPresent()
                        && taken.claim(Names.id(kind.get()) + " at " + hexLookup.label(hex.get()), place)) {
                    works.add(new Fieldwork(kind.get(), hex.get(), from));
                }
            }
        }
        return works;
    }

    private static Optional<String> siteKind(YamlValue field) {
        return field.lowerCaseId().map(kind -> {
            if (USUAL_SITES.match(kind).isEmpty() && USUAL_SITES.nearest(kind).isPresent()) {
                field.rejectUnknown("kind of site", kind, USUAL_SITES);
            }
            return USUAL_SITES.match(kind).orElse(kind);
        });
    }
}
