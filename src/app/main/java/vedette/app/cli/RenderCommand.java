package vedette.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.library.Library;
import vedette.api.library.Scan;
import vedette.api.map.BattleMap;
import vedette.api.map.Picture;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;
import vedette.content.json.JsonObject;
import vedette.paint.MapPicture;
import vedette.paint.PictureMode;

/** {@code vedette render GAME --seat S --out F.png}. */
@CommandLine.Command(description = "Paint the map as a seat sees it.")
final class RenderCommand extends CliCommand {
    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Mixin
    private MomentOption moment = new MomentOption();

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The PNG file to write.")
    private Path out = Path.of("");

    @Option(
            names = "--look",
            paramLabel = "LOOK",
            description = "For a map with a picture: picture (the default), codes or drawn.")
    private String lookName = Names.id(PictureMode.PICTURE);

    @Override
    CliResult answer(Installation installation) {
        PictureMode look = Names.constant(PictureMode.class, lookName)
                .orElseThrow(() -> new BadInput("--look \"" + lookName + "\": expected picture, codes or drawn."));
        Game game = file.read(installation);
        SeatSession session = moment.of(game, seat.in(game));
        Library library = installation.library();
        BattleMap map = session.scenario().map();
        Map<Picture, Scan> scans =
                look == PictureMode.DRAWN ? Map.of() : library.scans().open(map, share -> {});
        CliResult wrote = OutputFile.written(
                out,
                MapPicture.png(session.scenario(), session.view(), library::style, drawn -> drawn.on(scans, look)));
        return map.pictures().stream()
                .filter(picture -> look != PictureMode.DRAWN && !scans.containsKey(picture))
                .findFirst()
                .map(this::drawnInstead)
                .orElse(wrote);
    }

    private CliResult drawnInstead(Picture missing) {
        return new CliResult(
                () -> List.of("Wrote " + out + " with the drawn map: " + missing.name() + " is not on this computer."),
                () -> new JsonObject().with("file", out.toString()).with("missingPicture", missing.name()));
    }
}
