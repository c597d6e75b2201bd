// Where a player says that he wants to be mailed when it is his move.

/** @import {SeatPage} from "./types.js" */
import { button, element, field, fill } from "./dom.js";
import { post } from "./host.js";

export class NoticeForm {
  #address = Object.assign(element("input", ""), { type: "email", autocomplete: "email", maxLength: 254 });
  #state = element("p", "muted");
  #known = "";
  panel = element(
    "div",
    "notices",
    field("Mail me when it is my move", this.#address),
    element(
      "div",
      "row",
      button("Save", () => this.#save()),
      this.#state,
    ),
  );

  /** @param {SeatPage} page */
  show(page) {
    this.panel.hidden = !page.mails || page.result !== null;
    if (page.address !== this.#known) {
      this.#known = this.#address.value = page.address;
    }
  }

  async #save() {
    try {
      await post("notices", { address: this.#address.value });
      fill(this.#state, this.#address.value ? "You will be mailed." : "You will not be mailed.");
    } catch (failure) {
      fill(this.#state, /** @type {Error} */ (failure).message);
    }
  }
}
