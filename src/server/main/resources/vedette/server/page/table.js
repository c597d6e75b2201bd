// A seat's page in a game of sheets, whose map is on a real table: the umpire's book, or a player's own papers.

/** @import {Offer, SeatPage, Table} from "./types.js" */
import { button, element, field, fill } from "./dom.js";
import { brief, openTab, showHeading } from "./frame.js";
import { get, post, reasonFor } from "./host.js";
import { Draft, offerButtons } from "./offers.js";
import { ending, log, papers } from "./papers.js";
import { sheets } from "./sheets.js";

const NO_MAP = { showPlan() {} };
const LATEST_LINES = 3;

export class TableScreen {
  #top = element("header", "top");
  #message = element("p", "refusal");
  #turn = element("div", "turn");
  #forms = element("div", "");
  #counts = element("div", "");
  #sections = {
    Sheets: element("section", "sheets"),
    Play: element("section", "play", this.#forms, this.#counts),
    Papers: element("section", "papers"),
    Log: element("section", "log"),
  };
  #version = 0;
  #offered = "";

  /**
   * The commands that have been tapped. The first is on its way, and each waits for the version that the last one leads to.
   * @type {string[]}
   */
  #queue = [];

  /** @type {Draft | null} */
  #draft = null;

  /**
   * @param {HTMLElement} root
   * @param {SeatPage} page
   */
  constructor(root, page) {
    const tabs = element("nav", "");
    root.className = page.table?.keeper ? "book keeper" : "book";
    this.#message.role = "alert";
    fill(root, this.#top, element("div", "bar", this.#turn, this.#message), ...Object.values(this.#sections), tabs);
    openTab(tabs, this.#sections, "Sheets");
    if (page.briefing && page.standing.turn === 1) {
      brief(root, page);
    }
  }

  /**
   * @param {SeatPage} page
   * @param {number} version
   */
  show(page, version) {
    const table = /** @type {Table} */ (page.table);
    const give = (/** @type {string} */ command) => this.#give(command);

    this.#version = version;
    showHeading(this.#top, page, null);
    fill(
      this.#turn,
      element(
        "div",
        "grow",
        page.result && ending(page.result),
        table.note && element("b", "", table.note),
        ...log(page, () => {}).slice(0, table.keeper ? LATEST_LINES : 1),
      ),
      table.keeper && page.canUndo && button("Undo", () => give("undo")),
      table.keeper && !page.result && button("End the turn", () => give("end-turn"), "primary end-turn"),
    );
    fill(this.#sections.Sheets, ...sheets(page, table, give));
    fill(this.#counts, ...tray(page, (offer) => this.#compose(offer)), ...hand(page), ...objectives(table, give));
    fill(this.#sections.Papers, ...papers(page));
    fill(this.#sections.Log, ...log(page, () => {}));
    if (this.#queue.shift()) {
      this.#draft = null;
      this.#send();
    }
    if (this.#draft) {
      this.#draft.forecast();
    } else {
      this.#list();
    }
  }

  /** A list that has not changed keeps its folds. */
  async #list() {
    /** @type {Offer[]} */
    const offers = (await get("orders")).offers;
    const offered = JSON.stringify(offers);
    if (!this.#draft && offered !== this.#offered) {
      this.#offered = offered;
      fill(this.#forms, element("div", "row", ...offerButtons(offers, (offer) => this.#compose(offer))));
    }
  }

  /** @param {Offer} offer */
  #compose(offer) {
    const cancel = button("Cancel", () => {
      this.#draft = null;
      this.#list();
    });
    this.#offered = "";
    this.#draft = new Draft(offer, NO_MAP, (command) => this.#give(command), [cancel], "Do it");
    fill(this.#forms, element("h3", "", offer.label), this.#draft.panel);
  }

  /** @param {string} command */
  #give(command) {
    fill(this.#message);
    if (this.#queue.push(command) === 1) {
      this.#send();
    }
  }

  async #send() {
    if (this.#queue.length) {
      await post("commands", { version: this.#version, commands: this.#queue.slice(0, 1) }).catch(
        (/** @type {Error} */ failure) => {
          this.#queue = [];
          fill(this.#message, reasonFor(failure));
        },
      );
    }
  }
}

/** @param {SeatPage} page */
function hand(page) {
  return [
    page.hand.length > 0 && element("h3", "caption", page.table?.keeper ? "Hands" : "Your hand"),
    ...page.hand.map((card) =>
      element("p", "reason", element("span", "", card.name), element("b", "", `${card.cost}`)),
    ),
  ];
}

/**
 * @param {SeatPage} page
 * @param {(offer: Offer) => void} compose
 */
function tray(page, compose) {
  return page.tray.flatMap((message) => [
    element("p", "paper prose", element("small", "", message.heading), message.text),
    ...offerButtons(message.offers, compose),
  ]);
}

/**
 * @param {Table} table
 * @param {(command: string) => unknown} give
 */
function objectives(table, give) {
  const holders = [["nobody", "Nobody"], ...Object.entries(table.sides)];
  return table.objectives.map((objective) => {
    const list = element(
      "select",
      "",
      ...holders.map(([value, name]) => Object.assign(element("option", "", name), { value })),
    );
    list.value = objective.holder || "nobody";
    list.disabled = !table.keeper;
    list.addEventListener("change", () => give(`objective ${objective.label} ${list.value}`));
    return field(`${objective.name}, ${objective.points} VP`, list);
  });
}
