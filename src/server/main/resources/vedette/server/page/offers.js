// Buttons for offers, and the form of one that is being given. Both come from the view's data alone.

/** @import {Board} from "./board.js" */
/** @import {Forecast, Offer, Question, Tap} from "./types.js" */
import { button, element, field, fill } from "./dom.js";
import { post } from "./host.js";

/**
 * Those of a group fold under its heading.
 * @param {Offer[]} offers
 * @param {(offer: Offer) => void} choose
 */
export function offerButtons(offers, choose) {
  const one = (/** @type {Offer} */ offer) => {
    const made = button(offer.label, () => choose(offer), offer.barred ? "barred" : "");
    made.dataset.command = offer.command;
    return made;
  };
  const groups = [...new Set(offers.map((offer) => offer.group))].filter(Boolean).map((group) => {
    const members = element("div", "row", ...offers.filter((offer) => offer.group === group).map(one));
    return Object.assign(element("details", "", element("summary", "", group), members), {
      name: "offers",
      open: offers.every((offer) => offer.group === group),
    });
  });
  return [...offers.filter((offer) => !offer.group).map(one), ...groups];
}

/** An order that is shown with what it would do, before it is given. A finger cannot hover. */
export class Draft {
  /** @type {Tap[]} */
  #taps = [];
  #working = element("div", "working");
  #asked = 0;
  #command = "";
  #offer;
  #board;
  #answers;
  #send;
  panel;

  /**
   * @param {Offer} offer
   * @param {Pick<Board, "showPlan">} board
   * @param {(command: string) => void} give
   * @param {HTMLElement[]} otherwise the buttons that do something else
   */
  constructor(offer, board, give, otherwise, sending = "Give the order") {
    const entries = offer.questions.map((question) => entry(question, () => this.forecast()));
    this.#offer = offer;
    this.#board = board;
    this.#answers = () => entries.map(({ words }) => words());
    this.#send = button(
      offer.questions.length || offer.hexes ? sending : offer.label,
      async () => {
        await this.forecast();
        if (this.#command) {
          give(this.#command);
        }
      },
      "primary confirm",
    );
    this.panel = element(
      "div",
      "draft",
      ...entries.map(({ control }) => control),
      element("div", "row", this.#send, ...otherwise),
      this.#working,
    );
    this.forecast();
  }

  get wantsHex() {
    return this.#offer.hexes > 0;
  }

  /** @param {Tap} tap */
  pick(tap) {
    this.#taps = [...this.#taps, tap].slice(-this.#offer.hexes);
    this.forecast();
  }

  async forecast() {
    const asked = ++this.#asked;
    const picked = this.#taps.map((tap) => tap.at);
    if (picked.length < this.#offer.hexes) {
      const which = this.#offer.hexes === 1 ? "the hex" : picked.length ? "the other flank" : "one flank of the line";
      this.#send.disabled = true;
      this.#board.showPlan(picked);
      fill(this.#working, element("p", "hint", `${this.#offer.label} Tap ${which} on the map.`));
      return;
    }
    /** @type {Forecast} */
    const forecast = await post("preview", {
      command: this.#offer.command,
      hexes: this.#taps.map((tap) => tap.hex),
      answers: this.#answers(),
    });
    this.#command = forecast.refusal ? "" : forecast.command;
    if (asked === this.#asked && this.panel.isConnected) {
      this.#send.disabled = forecast.refusal !== null;
      this.#board.showPlan(picked, forecast);
      fill(
        this.#working,
        forecast.refusal ? element("p", "refusal", forecast.refusal.reason) : element("h3", "", forecast.title),
        ...forecast.warnings.map((warning) => element("p", "hint", warning)),
        ...forecast.reasons.map(({ label, value }) =>
          element("p", "reason", element("span", "", label), element("b", "", value)),
        ),
      );
    }
  }
}

/**
 * @param {Question} question
 * @param {() => void} edited
 */
function entry(question, edited) {
  if (question.choices.length && question.keyword) {
    const tick = Object.assign(element("input", ""), { type: "checkbox" });
    tick.addEventListener("change", edited);
    return {
      control: element("label", "tick", tick, question.label),
      words: () => (tick.checked ? [question.keyword] : []),
    };
  }
  if (question.choices.length) {
    const list = element("select", "", ...question.choices.map((choice) => element("option", "", choice.label)));
    list.addEventListener("change", edited);
    return { control: field(question.label, list), words: () => question.choices[list.selectedIndex].words };
  }
  const input = element("input", "");
  input.addEventListener("input", edited);
  return {
    control: field(question.label, input),
    words: () => (input.value.trim() ? [question.keyword, input.value.trim()] : []),
  };
}
