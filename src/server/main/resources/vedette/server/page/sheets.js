// The rosters of a game of sheets. The umpire's have buttons, since a box is too small for a finger.

/** @import {Row, SeatPage, Section, Table} from "./types.js" */
import { button, element } from "./dom.js";
import { boxes, pills } from "./papers.js";

/**
 * @param {SeatPage} page
 * @param {Table} table
 * @param {(command: string) => unknown} give
 */
export function sheets(page, table, give) {
  return page.rosters.map((roster) =>
    element(
      "div",
      "side",
      table.keeper && element("h2", "", table.sides[roster.side]),
      ...roster.sections.map((section) => force(section, table, give)),
    ),
  );
}

/**
 * @param {Section} section
 * @param {Table} table
 * @param {(command: string) => unknown} give
 */
function force(section, table, give) {
  const division = table.divisions.find(({ force }) => force === section.force);
  const acted =
    table.keeper &&
    division &&
    Object.assign(
      button("Acted", () => give(`${division.acted ? "rested" : "acted"} ${division.force}`), "acted"),
      { ariaPressed: `${division.acted}`, ariaLabel: `${section.name} acted` },
    );
  return element(
    "div",
    "force",
    element("div", "row", element("h3", "grow", section.name, " ", ...pills(section.badges)), acted),
    element("small", "", section.tallies.map((tally) => `${tally.label} ${tally.text}`).join(" · ")),
    ...section.rows.map((row) => unit(row, table.keeper ? give : null)),
  );
}

/**
 * @param {Row} row
 * @param {((command: string) => unknown) | null} give
 */
function unit(row, give) {
  /** @type {(sign: string, verb: string, points: number, meaning: string) => HTMLElement} */
  const entry = (sign, verb, points, meaning) =>
    Object.assign(
      button(sign, () => give?.(`${verb} ${row.unit} ${points}`)),
      { ariaLabel: `${row.name}: ${meaning}` },
    );
  const present = row.boxes > 0 && !row.status;
  return element(
    "div",
    "unit",
    element(
      "span",
      "row",
      element("b", "", row.name),
      element("small", "grow", row.status || (row.rating ? `morale ${row.rating}` : row.arm)),
      ...pills(row.badges),
      element("b", "", row.level),
    ),
    row.boxes > 0 && boxes(row),
    give &&
      element(
        "span",
        "row entries",
        present && entry("Loss", "loss", 1, "a loss"),
        present && row.arm !== "artillery" && entry("Straggler", "stragglers", 1, "a straggler"),
        row.casualties > 0 && entry("− loss", "loss", -1, "rub out a loss"),
        present && row.stragglers > 0 && entry("− straggler", "stragglers", -1, "a straggler returns"),
      ),
  );
}
