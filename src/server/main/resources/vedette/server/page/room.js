// The lobby, the projector and the host's page: what everyone knows, and who sits where.

/** @import {Holder, RoomPage} from "./types.js" */
import { button, element, field, fill } from "./dom.js";
import { get, pause, post } from "./host.js";
import { drawnCard, ending, table } from "./papers.js";

const ASK_MILLIS = 1000;
const TIMERS = [0, 30, 60, 120, 300, 600];

export class RoomScreen {
  #head = element("header", "");
  #seats = element("section", "seats");
  #reveals = element("section", "reveals");
  #invitation = element("section", "invitation");
  #message = element("p", "refusal");
  #name = Object.assign(element("input", ""), { maxLength: 40, autocomplete: "given-name" });
  #timer = element("select", "", ...TIMERS.map((seconds) => new Option(length(seconds), `${seconds}`)));
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#message.role = "status";
    this.#timer.addEventListener("change", () => this.#attempt(post("timer", { seconds: Number(this.#timer.value) })));
  }

  /** @param {RoomPage} page */
  show(page) {
    const game = page.game;
    if (!this.#root.childElementCount) {
      this.#open(page);
    }
    fill(
      this.#head,
      element("h1", "", game.title),
      element("p", "", `Turn ${game.turn} of ${game.turns} · ${game.when}`),
      game.result ? ending(game.result) : game.card && drawnCard(game.card),
      page.attendance.trouble && element("p", "refusal", page.attendance.trouble),
    );
    fill(this.#seats, ...page.attendance.seats.map((seat) => this.#place(page, seat)));
    fill(this.#reveals, ...game.reveals.map(table));
    this.#timer.value = `${page.attendance.timer}`;
    this.#invitation.hidden = game.result !== null;
  }

  /** @param {RoomPage} page */
  async #open(page) {
    document.title = `${page.game.title} · Vedette`;
    this.#root.className = `room ${page.role}`;
    fill(this.#root, this.#head, this.#invitation, this.#message, this.#seats, this.#reveals);
    if (page.role === "lobby") {
      fill(this.#invitation, field("Your name", this.#name));
      return;
    }
    const link = (/** @type {string} */ text, /** @type {string} */ href) =>
      Object.assign(element("a", "", text), { href, target: "_blank" });
    fill(
      this.#invitation,
      qrCode((await get("qr")).rows),
      element("p", "", "Scan this to ask for a seat."),
      page.role === "host" &&
        element(
          "p",
          "row",
          link("Play from this computer", page.links.lobby),
          link("Open the projector", page.links.projector),
        ),
      page.role === "host" && field("Time for a move", this.#timer),
    );
  }

  /**
   * @param {RoomPage} page
   * @param {Holder} seat
   */
  #place(page, seat) {
    const taken = seat.player || seat.computer;
    const who = seat.computer
      ? `The computer (${seat.computer})`
      : seat.player || (seat.present ? "Joined by link" : "Free");
    return element(
      "div",
      `place ${seat.awaited ? "awaited" : ""}`,
      element("h3", "", seat.name),
      element("span", "grow", who, seat.player && !seat.present && element("small", "", " not connected")),
      seat.awaited && element("span", "pill", "To move"),
      page.role === "lobby" && !taken && button("Ask for this seat", () => this.#attempt(this.#ask(seat)), "primary"),
      page.role === "host" && !page.game.result && this.#controls(page, seat),
    );
  }

  /**
   * @param {RoomPage} page
   * @param {Holder} seat
   */
  #controls(page, seat) {
    const held = seat.player || seat.present;
    const reseat = (/** @type {string} */ computer) => () =>
      (!held || confirm(`Take ${seat.name} from its player? His link will stop working.`)) &&
      this.#attempt(post("seats", { seat: seat.id, computer }));
    const asking = page.attendance.requests
      .filter((request) => request.seat === seat.id)
      .flatMap(({ number, name }) => [
        button(`Admit ${name}`, () => this.#attempt(post("answers", { number, admitted: true })), "primary"),
        button("Refuse", () => this.#attempt(post("answers", { number, admitted: false }))),
      ]);
    return element(
      "div",
      "row",
      ...asking,
      (held || seat.computer) && button("Free the seat", reseat("")),
      !seat.computer && button("Computer: Colonel", reseat("easy")),
      !seat.computer && button("General", reseat("bot")),
    );
  }

  /** @param {Holder} seat */
  async #ask(seat) {
    const ticket = crypto.getRandomValues(new BigUint64Array(3)).join("-");
    let answer = await post("requests", { ticket, name: this.#name.value, seat: seat.id });
    fill(this.#message, `You have asked for ${seat.name}. Waiting for the host…`);
    while (answer.state === "waiting") {
      await pause(ASK_MILLIS);
      answer = await post("requests", { ticket, name: "", seat: "" });
    }
    if (answer.token) {
      location.hash = answer.token;
    } else {
      fill(this.#message, `The host has not given you ${seat.name}. Ask for another seat.`);
    }
  }

  /** @param {Promise<unknown>} request */
  #attempt(request) {
    fill(this.#message);
    request.catch((/** @type {Error} */ failure) => {
      fill(this.#message, failure.message);
      this.#message.scrollIntoView({ block: "center" });
    });
  }
}

/** @param {number} seconds */
function length(seconds) {
  return seconds === 0 ? "No limit" : seconds < 60 ? `${seconds} seconds` : `${seconds / 60} min`;
}

/** @param {boolean[][]} rows */
function qrCode(rows) {
  const canvas = Object.assign(element("canvas", "qr"), {
    width: rows.length,
    height: rows.length,
    role: "img",
    ariaLabel: "The lobby's link, as a QR code",
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  rows.forEach((row, y) => row.forEach((dark, x) => dark && pen.fillRect(x, y, 1, 1)));
  return canvas;
}
