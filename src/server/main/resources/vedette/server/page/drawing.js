// A headquarters' drawing tools. The host says what each tap or drag means.

/** @import {Board} from "./board.js" */
/** @import {Spot} from "./types.js" */
import { button, element } from "./dom.js";
import { post } from "./host.js";

const TOOLS = ["Pan", "Move", "Arrow", "Area", "Infantry", "Cavalry", "Artillery", "Leader", "Note", "Erase"];

/** With these, one finger draws and does not pan. */
const DRAGGED = ["move", "arrow", "area"];

export class DrawingTools {
  #tool = "pan";
  #enemy = true;
  #words = Object.assign(element("input", "grow"), {
    placeholder: "Words for it",
    ariaLabel: "Words for the next drawing",
  });
  #whose = button("", () => this.#own(!this.#enemy), "side");
  #buttons = TOOLS.map((name) => button(name, () => this.takeUp(name.toLowerCase())));
  panel = element(
    "div",
    "tools",
    element("div", "pencils", ...this.#buttons),
    element("div", "row", this.#whose, this.#words),
  );
  #board;
  #give;

  /**
   * @param {Board} board
   * @param {(command: string) => Promise<boolean>} give says whether it was played
   */
  constructor(board, give) {
    this.#board = board;
    this.#give = give;
    this.#own(true);
    this.takeUp("pan");
  }

  get isInHand() {
    return this.#tool !== "pan";
  }

  /** @param {string} tool */
  takeUp(tool) {
    this.#tool = tool;
    this.#buttons.forEach((made, at) => (made.ariaPressed = `${TOOLS[at].toLowerCase() === tool}`));
    this.#board.trace(DRAGGED.includes(tool) ? (trail) => this.#use(trail) : null);
  }

  /** @param {Spot} spot */
  async tap(spot) {
    if (!DRAGGED.includes(this.#tool)) {
      await this.#use([spot]);
    }
  }

  /** @param {boolean} enemy */
  #own(enemy) {
    this.#enemy = enemy;
    this.#whose.textContent = enemy ? "The enemy's" : "Ours";
  }

  /** @param {Spot[]} trail */
  async #use(trail) {
    const { command } = await post("gesture", { tool: this.#tool, trail, enemy: this.#enemy, text: this.#words.value });
    if (command && (await this.#give(command)) && !["move", "erase"].includes(this.#tool)) {
      this.#words.value = "";
    }
  }
}
