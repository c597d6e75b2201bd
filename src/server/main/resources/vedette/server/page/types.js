// What the host sends. Each type is a record of the package vedette.server.screen or vedette.server.room.

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {[(string | number)[], unknown?]} Change */
/** @typedef {{picture: string, x: number, y: number, width: number, height: number, piece: string, words: string, layer: number}} Placed */
/** @typedef {{label: string, keyword: string, choices: {label: string, words: string[]}[]}} Question */
/** @typedef {{command: string, label: string, group: string, hexes: number, questions: Question[], barred: string}} Offer */
/** @typedef {{rule: string, reason: string}} Refusal */
/** @typedef {{kind: string, title: string, headings: string[], rows: string[][]}} Sheet */
/** @typedef {{title: string, explanation: string}} Result */
/** @typedef {{side: string, points: string}} Total */
/** @typedef {{name: string, suit: string, movers: string}} DrawnCard */
/** @typedef {{id: string, name: string, player: string, computer: string, present: boolean, awaited: boolean}} Holder */
/** @typedef {{text: string, meaning: string}} Badge */
/** @typedef {{unit: string, name: string, arm: string, boxes: number, casualties: number, stragglers: number, wreckedAt: number, level: string, rating: string | null, hex: string | null, status: string, badges: Badge[]}} Row */
/** @typedef {{force: string, name: string, badges: Badge[], notes: string[], tallies: {label: string, text: string}[], rows: Row[]}} Section */
/** @typedef {{time: string, text: string, detail: string, headline: boolean, spots: Spot[]}} Line */
/** @typedef {{keeper: boolean, note: string, sides: Record<string, string>, divisions: {force: string, acted: boolean}[], objectives: {label: string, name: string, points: string, holder: string | null}[]}} Table */
/** @typedef {{kind: string, subject: string, title: string, instruction: string, hints: string[], main: Offer | null, others: Offer[], actors: string[]}} Prompt */

/**
 * @typedef {object} SeatPage
 * @property {"seat"} role
 * @property {string} title
 * @property {string} name
 * @property {string} briefing
 * @property {{from: string, text: string, scoring: string}[]} letters
 * @property {string} when
 * @property {string} whose
 * @property {{turn: number, turns: number, ifEndedNow: string, levels: {title: string, needs: string}[]}} standing
 * @property {Total[]} score
 * @property {{kind: string, label: string, value: number, limit: number}[]} tracks
 * @property {DrawnCard | null} card
 * @property {Table | null} table
 * @property {{width: number, height: number, radius: number}} field
 * @property {Record<string, Placed>} pictures
 * @property {Prompt | null} prompt
 * @property {boolean} awaited
 * @property {boolean} canPlan
 * @property {boolean} planned
 * @property {boolean} canUndo
 * @property {boolean} draws
 * @property {string[]} troops
 * @property {{heading: string, text: string, spots: Spot[], offers: Offer[]}[]} tray
 * @property {number} deadline
 * @property {boolean} mails
 * @property {string} address
 * @property {{id: string, name: string, kind: string, cost: number, text: string}[]} hand
 * @property {{side: string, sections: Section[]}[]} rosters
 * @property {Sheet[]} sheets
 * @property {Record<string, Line>} log
 * @property {Result | null} result
 */

/**
 * @typedef {object} RoomPage
 * @property {"lobby" | "projector" | "host"} role
 * @property {{title: string, when: string, turn: number, turns: number, card: DrawnCard | null,  result: Result | null, reveals: Sheet[]}} game
 * @property {{seats: Holder[], requests: {number: number, name: string, seat: string}[], timer: number, trouble: string}} attendance
 * @property {Record<string, string>} links
 */

/** @typedef {{millis: number, fight: boolean, opening: string[], words: string[], changes: Change[], paths: Record<string, Spot[]>, shots: Spot[][], notices: {at: Spot, text: string, harm: boolean}[], spots: Spot[]}} Beat */
/** @typedef {{name: string, facts: string, remarks: string[], at: Spot[], reach: Spot[], targets: Spot[], zones: Spot[], underFire: Spot[], pictures: Record<string, Placed>, offers: Offer[]}} Selected */
/** @typedef {{hex: string, ground: string, at: Spot, select: string | null, orders: Offer[], refusal: Refusal | null}} Tap */
/** @typedef {{command: string, refusal: Refusal | null, title: string, reasons: {label: string, value: string}[], warnings: string[], path: Spot[], shots: Spot[][]}} Forecast */

export {};
