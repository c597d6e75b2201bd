// The time that is left for the seat's move.

import { element, fill } from "./dom.js";
import { hostTime } from "./host.js";

const SHORT_SECONDS = 10;

export class Countdown {
  face = Object.assign(element("span", "countdown"), { role: "timer" });
  #deadline = 0;

  constructor() {
    setInterval(() => this.show(this.#deadline), 500);
  }

  /** @param {number} deadline by the host's clock; 0 for none */
  show(deadline) {
    const left = Math.max(0, Math.floor((deadline - hostTime()) / 1000));
    this.#deadline = deadline;
    this.face.hidden = deadline === 0;
    this.face.classList.toggle("short", left <= SHORT_SECONDS);
    fill(this.face, `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`);
  }
}
