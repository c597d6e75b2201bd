// The pages of a seat that are only read: its roster, its log and its sheets.

/** @import {Badge, DrawnCard, Result, Row, SeatPage, Sheet, Spot} from "./types.js" */
import { button, element } from "./dom.js";

/** @type {Record<string, string>} */
const PIPS = { hearts: "♥", spades: "♠", diamonds: "♦", clubs: "♣" };

/** @param {DrawnCard} card */
export function drawnCard(card) {
  return element("span", "drawn", element("span", `pip ${card.suit}`, PIPS[card.suit]), `${card.name}: ${card.movers}`);
}

/** @param {Result} result */
export function ending(result) {
  return element("div", "ending", element("h2", "", result.title), element("p", "", result.explanation));
}

/** @param {Sheet} sheet */
export function table(sheet) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  return element(
    "div",
    "sheet",
    element("h3", "", sheet.title),
    element("table", "", row("th", sheet.headings), ...sheet.rows.map((cells) => row("td", cells))),
  );
}

/**
 * A table is too wide for a phone, so each row is a card, the latest first.
 * @param {Sheet} sheet
 */
function cards(sheet) {
  return element(
    "div",
    "",
    element("h3", "caption", sheet.title),
    ...sheet.rows.map((cells) => paper(sheet.headings, cells)).reverse(),
  );
}

/**
 * @param {string[]} headings
 * @param {string[]} cells
 */
function paper(headings, cells) {
  return element(
    "p",
    "paper",
    ...cells.map((cell, at) => cell && element("span", "", element("i", "", `${headings[at]} `), cell)),
  );
}

/** @param {SeatPage} page */
export function papers(page) {
  const graded = page.standing.levels.length > 1;
  return [
    ...page.sheets.filter((sheet) => sheet.rows.length).map(cards),
    page.briefing && element("h3", "caption", "Briefing"),
    page.briefing && element("p", "prose", page.briefing),
    graded &&
      table({
        kind: "",
        title: `If it ended now: ${page.standing.ifEndedNow}`,
        headings: ["Result", "Needs"],
        rows: page.standing.levels.map((level) => [level.title, level.needs]),
      }),
  ];
}

/**
 * @param {SeatPage} page
 * @param {(spots: Spot[]) => void} point
 */
export function log(page, point) {
  const lines = Object.values(page.log)
    .reverse()
    .map((line) =>
      button(
        element(
          "span",
          "",
          element("time", "", line.time),
          element(line.headline ? "b" : "span", "", line.text, line.detail && element("small", "", line.detail)),
        ),
        () => point(line.spots),
        "line",
      ),
    );
  return lines.length ? lines : [element("p", "muted", "Nothing to report yet.")];
}

/** @param {Badge[]} badges */
export function pills(badges) {
  return badges.map((badge) => Object.assign(element("span", "pill", badge.text), { title: badge.meaning }));
}

/** @param {Row} row */
export function boxes(row) {
  const made = element(
    "span",
    "boxes",
    ...Array.from({ length: row.boxes }, (_, at) => {
      const mark = at < row.casualties ? "lost" : at < row.casualties + row.stragglers ? "strayed" : "";
      return element("i", `${mark} ${at + 1 === row.wreckedAt ? "wreck" : ""}`);
    }),
  );
  made.ariaLabel = `${row.casualties} lost and ${row.stragglers} straggling, of ${row.boxes}`;
  made.role = "img";
  return made;
}

/**
 * @param {SeatPage} page
 * @param {(unit: string) => void} select
 */
export function roster(page, select) {
  const unit = (/** @type {Row} */ row) => {
    const head = element(
      "span",
      "row",
      element("b", "", row.name),
      element("small", "grow", row.hex ? row.rating && `morale ${row.rating}` : row.status),
      ...pills(row.badges),
      element("b", "", row.level),
    );
    return Object.assign(
      button(element("span", "", head, row.boxes > 0 && boxes(row)), () => select(row.unit), "unit"),
      { disabled: !row.hex },
    );
  };
  return page.rosters
    .flatMap((sheet) => sheet.sections)
    .map((section) =>
      element(
        "div",
        "force",
        element("h3", "", section.name, " ", ...pills(section.badges)),
        element(
          "small",
          "",
          [...section.tallies.map((tally) => `${tally.label} ${tally.text}`), ...section.notes].join(" · "),
        ),
        ...section.rows.map(unit),
      ),
    );
}
