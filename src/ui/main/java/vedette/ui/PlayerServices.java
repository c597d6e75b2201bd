package vedette.ui;

import vedette.api.hosting.Hosting;
import vedette.api.mail.MailTransport;
import vedette.api.play.Games;

/** What belongs to one player's folder: his games, his mail, the battles that he is making, and his hosting. */
public record PlayerServices(Games games, MailTransport transport, BattleEditor.Factory editor, Hosting hosting) {}
