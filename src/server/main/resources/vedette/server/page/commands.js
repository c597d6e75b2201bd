// The panel in which a seat is asked, selects a counter and gives its orders.

/** @import {Board} from "./board.js" */
/** @import {Offer, SeatPage, Selected, Spot, Tap} from "./types.js" */
import { button, element, fill } from "./dom.js";
import { DrawingTools } from "./drawing.js";
import { get, post, reasonFor } from "./host.js";
import { Draft, offerButtons } from "./offers.js";
import { ending } from "./papers.js";

/**
 * Whether two pages put the same question to the seat, or neither puts any.
 * @param {SeatPage} before
 * @param {SeatPage} after
 */
export function asksTheSame(before, after) {
  return before.prompt?.kind === after.prompt?.kind && before.prompt?.subject === after.prompt?.subject;
}

export class CommandPanel {
  #message = element("p", "refusal");
  #prompt = element("div", "prompt");
  #detail = element("div", "detail");
  #tray = element("div", "tray");
  #ground = element("small", "");
  panel = element("div", "", this.#message, this.#prompt, this.#detail, this.#tray);
  tools;
  #board;
  #page;
  #version = 0;
  #unit = "";
  #questions = 0;

  /** Whether a list of offers is open in place of the selection. */
  #listing = false;

  /** What each part was last filled from. To fill one again would close its folds, and lose a tap that is half made. */
  #filled = { prompt: "", detail: "", tray: "" };

  /** @type {Draft | null} */
  #draft = null;

  /** Whether a command of the seat's own is on its way. */
  busy = false;

  /**
   * @param {Board} board
   * @param {SeatPage} page
   */
  constructor(board, page) {
    this.#board = board;
    this.#page = page;
    this.#message.role = "alert";
    this.tools = page.draws ? new DrawingTools(board, (command) => this.#give(command)) : null;
  }

  /**
   * News leaves a half-written order as it is.
   * @param {SeatPage} page
   * @param {number} version
   */
  show(page, version) {
    const asked = asksTheSame(this.#page, page);
    const stands = asked && Object.values(page.pictures).some((placed) => placed.piece === this.#unit);
    this.#page = page;
    this.#version = version;
    this.#ask();
    this.#showTray();
    if (this.#draft && !this.busy) {
      this.#draft.forecast();
    } else if (!this.#listing || this.busy || !asked) {
      this.select(stands ? this.#unit : "");
    }
    this.#setBusy(false);
  }

  get hasUnitInHand() {
    return this.#unit !== "";
  }

  /** @param {Spot} spot */
  async tap(spot) {
    if (this.tools?.isInHand) {
      await this.tools.tap(spot);
      return;
    }
    /** @type {Tap} */
    const tap = await get("tap", { x: `${spot.x}`, y: `${spot.y}`, unit: this.#draft?.wantsHex ? "" : this.#unit });
    fill(this.#message, tap.refusal?.reason);
    if (this.#draft?.wantsHex) {
      this.#draft.pick(tap);
    } else if (tap.orders.length) {
      this.#compose(tap.orders[0], tap);
    } else if (tap.select !== null) {
      await this.select(tap.select);
      fill(this.#ground, tap.ground);
      this.#detail.append(this.#ground);
    }
  }

  /** @param {string} id a unit or a contact, or empty */
  async select(id, reveal = false) {
    const asked = ++this.#questions;
    this.#unit = id;
    /** @type {Selected | null} */
    const unit = id ? await get("unit", { id }) : null;
    if (asked !== this.#questions) {
      return;
    }
    this.#board.showSelected(unit);
    this.#board.pictures.show(this.#page.pictures, id);
    if (
      this.#isNew(
        "detail",
        unit ? [unit.name, unit.facts, unit.remarks, unit.offers] : [this.#page.hand, this.#page.result],
      )
    ) {
      this.#showDetail(null, unit ? this.#describe(unit) : this.#hand());
    }
    this.#listing = false;
    this.panel.classList.toggle("selecting", unit !== null);
    if (unit && reveal) {
      this.#board.reveal(unit.at);
    }
  }

  /**
   * @param {"prompt" | "detail" | "tray"} part
   * @param {unknown} data
   */
  #isNew(part, data) {
    const was = this.#filled[part];
    this.#filled[part] = JSON.stringify(data);
    return was !== this.#filled[part];
  }

  #ask() {
    const { prompt, result, canPlan, canUndo, planned, whose } = this.#page;
    if (!this.#isNew("prompt", [prompt, result, canPlan, canUndo, planned, prompt ? "" : whose])) {
      return;
    }
    if (result) {
      fill(this.#prompt, ending(result));
      return;
    }
    const main = prompt?.main;
    const actors = prompt?.actors ?? [];
    const next = () => this.select(actors[(actors.indexOf(this.#unit) + 1) % actors.length], true);
    fill(
      this.#prompt,
      element(
        "h2",
        "",
        prompt?.title ?? (planned ? "Your next move is planned" : this.tools ? "At headquarters" : whose),
      ),
      element(
        "div",
        "row",
        main && button(main.label, () => this.#give(main.command), "primary proceed"),
        actors.length > 0 && button("Next unit", next, "next"),
        canPlan && button("Plan your next move", () => this.#give("plan"), "primary plan"),
        canUndo && button("Undo", () => this.#give("undo")),
        button(this.tools ? "Orders…" : "More…", () => this.#more()),
      ),
      element(
        "div",
        "advice",
        prompt && element("p", "muted", prompt.instruction),
        prompt?.hints[0] && element("p", "hint", prompt.hints[0]),
        element("div", "row", ...this.#buttons(prompt?.others ?? [])),
      ),
    );
  }

  #showTray() {
    const messages = this.#page.tray;
    if (!this.#isNew("tray", messages)) {
      return;
    }
    this.#board.ring(messages[0]?.spots ?? []);
    fill(
      this.#tray,
      (messages.length > 0 || this.tools) && element("h3", "caption", "In-tray"),
      this.tools && !messages.length && element("p", "muted", "Nothing has come in."),
      ...messages.flatMap((message) => [
        element("p", "paper prose", element("small", "", message.heading), message.text),
        element(
          "div",
          "row",
          ...message.offers.map((offer) => button(offer.label, () => this.#compose(offer))),
          message.spots.length > 0 && button("Show me", () => this.#board.reveal(message.spots)),
        ),
      ]),
    );
  }

  /** @param {Selected} unit */
  #describe(unit) {
    return [
      element(
        "div",
        "row",
        element("h3", "grow", unit.name),
        button("Deselect", () => this.select(""), "link"),
      ),
      element("p", "muted", [unit.facts, ...unit.remarks].join(". ")),
      element("div", "row", ...this.#buttons(unit.offers)),
    ];
  }

  #hand() {
    const cards = this.#page.hand.map((card) =>
      button(
        element(
          "span",
          "",
          element("span", "cost", `${card.cost}`),
          element("h3", "", card.name),
          element("small", "", card.text),
        ),
        async () => {
          /** @type {Offer[]} */
          const uses = (await get("card", { id: card.id })).offers;
          fill(this.#message, !uses.length && `${card.name} cannot be played now.`);
          if (uses.length) {
            this.#list(card.name, this.#buttons(uses));
          }
        },
        `card ${card.kind}`,
      ),
    );
    return [element("div", "hand", ...(this.#page.result ? [] : cards))];
  }

  async #more() {
    const typed = Object.assign(element("input", "grow"), { placeholder: "Or type a command", ariaLabel: "A command" });
    const check = () =>
      this.#compose({ command: typed.value, label: "Give it", group: "", hexes: 0, questions: [], barred: "" });
    this.#list("Messages and standing orders", [
      ...this.#buttons(
        /** @type {Offer[]} */ ((await get("orders")).offers).filter((offer) => !offer.command.startsWith("draw ")),
      ),
      element("div", "row typed", typed, button("Check", check)),
    ]);
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} buttons
   */
  #list(title, buttons) {
    this.#questions++;
    this.#filled.detail = "";
    this.#listing = true;
    this.#showDetail(null, [
      element(
        "div",
        "row",
        element("h3", "grow", title),
        button("Back", () => this.select(this.#unit), "link"),
      ),
      element("div", "row", ...buttons),
    ]);
    this.panel.classList.add("selecting");
  }

  /** @param {Offer[]} offers */
  #buttons(offers) {
    return offerButtons(offers, (offer) => (offer.barred ? fill(this.#message, offer.barred) : this.#compose(offer)));
  }

  /**
   * @param {Offer} offer
   * @param {Tap} [tap] the tap that chose it, which may have meant something else
   */
  #compose(offer, tap) {
    const friend = tap?.select;
    const draft = new Draft(offer, this.#board, (command) => this.#give(command), [
      ...(tap?.orders ?? [])
        .filter((other) => other !== offer)
        .map((other) => button(other.label, () => this.#compose(other, tap))),
      ...(friend ? [button("Select the counter there", () => this.select(friend))] : []),
      button("Cancel", () => this.select(this.#unit)),
    ]);
    this.#questions++;
    this.#filled.detail = "";
    this.tools?.takeUp("pan");
    fill(this.#message);
    this.#showDetail(draft, [draft.panel]);
  }

  /**
   * @param {Draft | null} draft
   * @param {HTMLElement[]} parts
   */
  #showDetail(draft, parts) {
    this.#draft = draft;
    this.#prompt.hidden = draft !== null;
    this.#board.showPlan([]);
    fill(this.#detail, ...parts);
    this.panel.parentElement?.scrollTo(0, 0);
  }

  /**
   * Says whether it was played. What comes of it arrives as an event.
   * @param {string} command
   */
  async #give(command) {
    if (this.busy) {
      return false;
    }
    fill(this.#message);
    this.#setBusy(true);
    try {
      await post("commands", { version: this.#version, commands: [command] });
      return true;
    } catch (failure) {
      this.#setBusy(false);
      fill(this.#message, reasonFor(/** @type {Error} */ (failure)));
      return false;
    }
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    this.panel.inert = busy;
  }
}
