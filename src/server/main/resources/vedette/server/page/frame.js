// What every seat's page has round its work: the heading, the tabs and the briefing.

/** @import {SeatPage} from "./types.js" */
import { button, element, fill } from "./dom.js";
import { drawnCard } from "./papers.js";

/**
 * @param {HTMLElement} top
 * @param {SeatPage} page
 * @param {HTMLElement | null} clock
 */
export function showHeading(top, page, clock) {
  document.title = `${page.table ? page.when : page.whose} · ${page.name} · Vedette`;
  fill(
    top,
    element("h1", "grow", page.name, element("small", "", ` ${page.title}`)),
    clock,
    !page.table &&
      element(
        "span",
        `whose ${page.awaited ? "own" : ""}`,
        page.prompt && !page.awaited ? `Planning · ${page.whose}` : page.whose,
      ),
    element(
      "p",
      "",
      element("span", "", `Turn ${page.standing.turn} of ${page.standing.turns} · ${page.when}`),
      page.card && drawnCard(page.card),
      ...page.tracks.map((track) =>
        element("span", "", `${track.label} ${track.value}${track.kind === "tray" ? "" : ` of ${track.limit}`}`),
      ),
      ...(page.draws && !page.result ? [] : page.score).map((total) =>
        element("span", "", `${total.side} ${total.points} VP`),
      ),
    ),
  );
}

/**
 * @param {HTMLElement} tabs
 * @param {Record<string, HTMLElement>} sections
 * @param {string} tab
 */
export function openTab(tabs, sections, tab) {
  fill(
    tabs,
    ...Object.entries(sections).map(([name, section]) => {
      section.classList.toggle("open", name === tab);
      return Object.assign(
        button(name, () => openTab(tabs, sections, name), `to-${name.toLowerCase()}`),
        { ariaPressed: `${name === tab}` },
      );
    }),
  );
}

/**
 * @param {HTMLElement} root
 * @param {SeatPage} page
 */
export function brief(root, page) {
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    "",
    element("h2", "", `${page.name} briefing`),
    element("p", "prose", page.briefing),
    ...page.letters.map((letter) =>
      element("p", "paper prose", letter.text, element("small", "", `${letter.from}. ${letter.scoring}`)),
    ),
    button(page.draws ? "To the map" : "To the field", () => dialog.remove(), "primary"),
  );
  root.append(dialog);
  dialog.showModal();
}
