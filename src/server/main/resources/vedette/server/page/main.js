import { element, fill } from "./dom.js";
import { follow } from "./host.js";
import { RoomScreen } from "./room.js";
import { SeatScreen } from "./seat.js";
import { TableScreen } from "./table.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @type {SeatScreen | TableScreen | undefined} */
let seat;
/** @type {RoomScreen | undefined} */
let room;

addEventListener("hashchange", () => location.reload());

follow(
  (page, version, beats) => {
    if (page.role === "seat") {
      (seat ??= new (page.table ? TableScreen : SeatScreen)(root, page)).show(page, version, beats);
    } else {
      (room ??= new RoomScreen(root)).show(page);
    }
  },
  (inTouch) => (offline.hidden = inTouch),
).catch((/** @type {Error} */ failure) => {
  offline.hidden = true;
  root.className = "room";
  fill(root, element("h1", "", "Vedette"), element("p", "refusal", failure.message));
});
