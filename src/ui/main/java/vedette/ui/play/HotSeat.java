package vedette.ui.play;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import vedette.api.play.Game;
import vedette.api.play.Passphrases;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.client.SeatNames;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;
import vedette.ui.seat.SeatNews;
import vedette.ui.shell.DialogPage;
import vedette.ui.staff.StaffLayout;

/** One game at one screen: it passes from seat to seat, with the curtain between people, and none for the computer. */
public final class HotSeat implements UmpiredGame {
    private record Call(String seat, LocalDateTime clock) {}

    private final SeatSwitcher seating;
    private final BooleanProperty openTable;
    private final Runnable closeGame;
    private final ComputerRunner computerRunner;

    /** At an open table no curtain falls. */
    public HotSeat(SeatSwitcher seating, BooleanProperty openTable, Runnable closeGame) {
        this.openTable = openTable;
        this.seating = seating;
        this.closeGame = closeGame;
        computerRunner =
                new ComputerRunner(game().computer(), seating.services().tasks(), this::followComputer);
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Clears the screen at once; then calls the next player to it, or shows the result. */
    public void passOn() {
        seating.leave();
        Region blank = new Region();
        blank.setId("blank");
        seating.services().shell().show(blank);
        seating.whileCurrent(this::nextCall, next -> next.ifPresentOrElse(this::call, this::showResult));
    }

    @Override
    public void openDesk() {
        seating.whileCurrent(
                () -> game().computer().seats().isEmpty() || game().waitingFor().isEmpty(), everySeatOpen -> {
                    if (everySeatOpen) {
                        seating.openDesk(this::passOn);
                    } else {
                        seating.services()
                                .shell()
                                .open(DialogPage.saying(
                                                "The desk is shut",
                                                "It would show the computer's army. It opens when the game is over, or when people hold every seat.")
                                        .offering("Who plays…", this::choosePlayers)
                                        .closedBy("Close"));
                    }
                });
    }

    @Override
    public void choosePlayers() {
        PlayersDialog.open(seating, computerRunner, true, this::passOn);
    }

    @Override
    public void leave() {
        computerRunner.reset();
        seating.close();
    }

    /** Whoever leaves the screen to another takes his passphrase with him. */
    private Optional<Call> nextCall() {
        Optional<Call> next = game().waitingFor().stream().findFirst().map(seat -> new Call(seat, game().clock()));
        if (next.isPresent() && !isAlone()) {
            game().passphrases().ifPresent(Passphrases::closeAll);
        }
        return next;
    }

    private void showResult() {
        seating.whileCurrent(game()::seatsHeld, held -> {
            if (held.isEmpty()) {
                admit(game().scenario().first(), "Any player may give his passphrase.", this::showResult, closeGame);
            } else {
                seating.showResult(this::sit, closeGame);
            }
        });
    }

    /** Asks for a passphrase until one is right, and then goes on. */
    private void admit(String seat, String text, Runnable onward, Runnable cancelled) {
        Passphrases passphrases = game().passphrases().orElseThrow();
        PassphraseDialogs.ask(
                seating.services().shell(),
                SeatNames.name(game().scenario(), seat) + " has a passphrase",
                text,
                typed -> seating.whileCurrent(() -> passphrases.open(typed), right -> {
                    if (right) {
                        onward.run();
                    } else {
                        admit(seat, "That is not the passphrase.", onward, cancelled);
                    }
                }),
                cancelled);
    }

    private List<Seat> people() {
        return game().scenario().seats().stream()
                .filter(seat -> !game().computer().seats().containsKey(seat.id()))
                .toList();
    }

    private boolean isAlone() {
        return people().size() == 1;
    }

    private void call(Call call) {
        boolean computers = game().computer().seats().containsKey(call.seat());
        if (people().isEmpty()) {
            watch();
            return;
        }
        if (isAlone()) {
            sit(people().get(0).id());
        } else if (computers) {
            StackPane waiting =
                    new StackPane(Controls.styled(new ThinkingPanel(computerRunner, this::choosePlayers), "sheet"));
            waiting.setId("blank");
            seating.services().shell().show(waiting);
        } else if (openTable.get()) {
            sit(call.seat());
        } else {
            dropCurtain(call);
        }
        if (computers) {
            computerRunner.prompt();
        }
    }

    private void watch() {
        seating.sit(
                Seat.UMPIRE,
                seatModel -> new Handover(
                        computerRunner::prompt,
                        new WatchPanel(seatModel, computerRunner, this::choosePlayers, this::passOn),
                        Optional.empty(),
                        Optional.empty()),
                seatModel -> {});
    }

    private void followComputer() {
        seating.seatModel().ifPresentOrElse(any -> seating.refresh("What happened next", () -> {}), this::passOn);
    }

    private void dropCurtain(Call call) {
        Scenario battle = game().scenario();
        Curtain curtain =
                new Curtain(battle.title(), call.clock(), SeatNames.name(battle, call.seat()), () -> sit(call.seat()));
        curtain.offerOpenTable(() -> seating.services()
                .shell()
                .open(DialogPage.saying(
                                "Play at an open table?",
                                "No curtain falls, so each of you sees the other's cards, markers and roster. The View menu brings the curtain back.")
                        .offering("Open the table", () -> {
                            openTable.set(true);
                            sit(call.seat());
                        })
                        .closedBy("Keep the curtain")));
        if (StaffLayout.isStaffGame(battle)) {
            Map<String, Runnable> others = new LinkedHashMap<>();
            people().stream()
                    .filter(seat -> !seat.id().equals(call.seat()))
                    .forEach(seat -> others.put(seat.name(), () -> visit(seat, call.clock())));
            others.put("The umpire", this::openDesk);
            curtain.offerOthers(others);
        }
        seating.services().shell().show(curtain);
    }

    /** A seat that is not asked may still read and write. It has a curtain of its own, so one slip shows nothing. */
    private void visit(Seat seat, LocalDateTime clock) {
        Curtain curtain = new Curtain(game().scenario().title(), clock, seat.name(), () -> sit(seat.id()));
        curtain.outOfTurn(this::passOn);
        seating.services().shell().show(curtain);
    }

    private void sit(String seat) {
        if (game().passphrases().filter(given -> given.isClosed(seat)).isPresent()) {
            admit(seat, "Give it to take the seat.", () -> sit(seat), isAlone() ? closeGame : this::passOn);
            return;
        }
        seating.sit(seat, seatModel -> handover(seat), seatModel -> {
            // One who sits out of turn keeps the screen until he hands it over.
            boolean asked = seatModel.view().getValue().prompt().isPresent();
            seatModel.onPlayed(() -> {
                if (seatModel.view().getValue().prompt().isEmpty()) {
                    afterLastCommand(seatModel, !asked || hasNewsToWatch(seatModel));
                }
            });
            if (!seatModel.view().getValue().over()) {
                seating.welcome();
            }
        });
    }

    /** At an open table the next seat is played the same fight, in sight of both. */
    private boolean hasNewsToWatch(SeatModel seatModel) {
        return SeatNews.isNews(seatModel.fresh())
                && (!openTable.get() || seatModel.view().getValue().over());
    }

    private Handover handover(String seat) {
        Runnable proceed = () -> {
            if (computerRunner.state().getValue() == ComputerRunner.State.IDLE) {
                passOn();
            }
        };
        return new Handover(
                proceed,
                new ThinkingPanel(computerRunner, this::choosePlayers),
                isAlone()
                        ? Optional.empty()
                        : Optional.of(() -> {
                            openTable.set(false);
                            passOn();
                        }),
                game().passphrases()
                        .filter(any -> !seat.equals(Seat.UMPIRE))
                        .map(passphrases -> () -> PassphraseDialogs.change(seating, passphrases, seat)));
    }

    /** Whoever the computer follows keeps his map while it thinks. It is decided at once, or Hand over would show for a frame. */
    private void afterLastCommand(SeatModel seatModel, boolean stays) {
        if ((isAlone() && !seatModel.view().getValue().over())
                || game().computer().isDue()) {
            computerRunner.prompt();
        } else if (!stays) {
            passOn();
        }
    }
}
