// One seat's whole page. What has happened is played on the map before any panel tells of it.

/** @import {Beat, SeatPage} from "./types.js" */
import { Board } from "./board.js";
import { asksTheSame, CommandPanel } from "./commands.js";
import { Countdown } from "./countdown.js";
import { button, element, fill } from "./dom.js";
import { brief, openTab, showHeading } from "./frame.js";
import { NoticeForm } from "./notices.js";
import { log, papers, roster } from "./papers.js";
import { Playback } from "./playback.js";

// The seat knows its own moves.
const BRISK = 2.5;

export class SeatScreen {
  #top = element("header", "top");
  #caption = element("p", "grow");
  #watching = element(
    "div",
    "watching row",
    this.#caption,
    button("Skip", () => this.#playback.skip(), "primary"),
  );
  #sections = {
    Play: element("section", "play"),
    Roster: element("section", "roster"),
    Log: element("section", "log"),
    Papers: element("section", "papers"),
  };
  #tabs = element("nav", "");
  #sheets = element("div", "");
  #notices = new NoticeForm();
  #countdown = new Countdown();
  #queue = Promise.resolve();
  #waiting = 0;
  #page;
  #board;
  #playback;
  #commands;

  /**
   * @param {HTMLElement} root
   * @param {SeatPage} page
   */
  constructor(root, page) {
    const map = element("div", "map");
    root.className = "seat";
    fill(root, this.#top, map, ...Object.values(this.#sections), this.#tabs);
    this.#page = page;
    this.#board = new Board(map, page, (spot) => {
      this.#open("Play");
      return this.#waiting ? this.#playback.skip() : this.#commands.tap(spot);
    });
    this.#playback = new Playback(this.#board, (words) => fill(this.#caption, words.join(" ")));
    this.#commands = new CommandPanel(this.#board, page);
    fill(this.#sections.Play, this.#commands.panel);
    fill(this.#sections.Papers, this.#notices.panel, this.#sheets);
    if (this.#commands.tools) {
      root.classList.add("headquarters");
      map.after(this.#commands.tools.panel);
    }
    this.#open("Play");
    if (page.briefing && page.standing.turn === 1) {
      brief(root, page);
    }
  }

  /**
   * @param {SeatPage} page
   * @param {number} version
   * @param {Beat[]} beats
   */
  show(page, version, beats) {
    this.#waiting++;
    this.#countdown.show(page.deadline);
    this.#queue = this.#queue
      .then(() => this.#watch(this.#isAtWork(page) ? [] : beats))
      .finally(() => {
        if (--this.#waiting === 0) {
          this.#playback.rewind();
        }
        this.#draw(page, version);
      })
      .catch(reportError);
  }

  /**
   * Others move while this seat does, or while it plans. Their counters then just change places, and it is not held up.
   * @param {SeatPage} next
   */
  #isAtWork(next) {
    const goesOn = this.#page.prompt && asksTheSame(this.#page, next) && this.#page.when === next.when;
    return goesOn && !this.#commands.busy && (next.awaited || this.#commands.hasUnitInHand);
  }

  /** @param {Beat[]} beats */
  async #watch(beats) {
    const own = this.#commands.busy && !beats.some((beat) => beat.fight);
    if (beats.length) {
      // A player who is writing keeps his form, and the focus in it.
      if (!own && !this.#commands.panel.querySelector("input")) {
        this.#commands.panel.hidden = true;
        this.#sections.Play.prepend(this.#watching);
      }
      this.#board.showSelected(null);
      this.#board.showPlan([]);
      await this.#playback.play(this.#page.pictures, beats, own ? BRISK : this.#waiting);
      this.#watching.remove();
      this.#commands.panel.hidden = false;
    }
  }

  /**
   * @param {SeatPage} page
   * @param {number} version
   */
  #draw(page, version) {
    if (page.awaited && !this.#page.awaited) {
      navigator.vibrate?.(150);
      this.#open("Play");
    }
    this.#page = page;
    showHeading(this.#top, page, this.#countdown.face);
    this.#board.pictures.show(page.pictures);
    this.#commands.show(page, version);
    fill(
      this.#sections.Roster,
      ...roster(page, (unit) => {
        this.#open("Play");
        this.#commands.select(unit, true);
      }),
    );
    fill(
      this.#sections.Log,
      ...log(page, (spots) => {
        this.#board.showPlan(spots.slice(-1), { path: spots, shots: [] });
        this.#board.reveal(spots);
      }),
    );
    fill(this.#sheets, ...papers(page));
    this.#notices.show(page);
  }

  /** @param {string} tab */
  #open(tab) {
    openTab(this.#tabs, this.#sections, tab);
  }
}
