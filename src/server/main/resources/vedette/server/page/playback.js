// Plays the beats of what has happened on the map, one after another.

/** @import {Board} from "./board.js" */
/** @import {Beat, Placed, Spot} from "./types.js" */
import { lines, point } from "./board.js";
import { changed } from "./changes.js";
import { element } from "./dom.js";

// The share of a fight that passes before its outcome shows.
const IMPACT = 0.42;

export class Playback {
  #board;
  #say;
  #skipped = false;

  /**
   * @param {Board} board
   * @param {(words: string[]) => void} say
   */
  constructor(board, say) {
    this.#board = board;
    this.#say = say;
  }

  /** Drops all that is waiting to be played, until it is rewound. */
  skip() {
    this.#skipped = true;
  }

  rewind() {
    this.#skipped = false;
  }

  /**
   * @param {Record<string, Placed>} pictures as they lay before
   * @param {Beat[]} beats
   * @param {number} speed
   */
  async play(pictures, beats, speed) {
    let scene = { pictures };
    for (const beat of beats) {
      if (this.#skipped || document.hidden) {
        return;
      }
      const millis = beat.millis / speed;
      this.#board.reveal(beat.spots);
      this.#board.effects.addLayer(lines(beat.shots, "shot"));
      if (beat.fight) {
        this.#say(beat.opening);
        await this.#run(millis * IMPACT, {});
      }
      scene = changed(scene, beat.changes);
      this.#board.pictures.show(scene.pictures);
      this.#say(beat.words);
      for (const notice of beat.notices) {
        const icon = L.divIcon({ className: "notice", html: element("b", notice.harm ? "harm" : "", notice.text) });
        this.#board.effects.addLayer(L.marker(point(notice.at), { icon, pane: "over", interactive: false }));
      }
      await this.#run(beat.fight ? millis * (1 - IMPACT) : millis, beat.paths);
      this.#board.effects.clearLayers();
    }
  }

  /**
   * @param {number} millis
   * @param {Record<string, Spot[]>} paths
   */
  async #run(millis, paths) {
    const gliding = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : Object.entries(paths);
    const start = performance.now();
    for (let time = 0; time < 1 && !this.#skipped; time = (performance.now() - start) / millis) {
      gliding.forEach(([piece, path]) => this.#board.pictures.shift(piece, shortOfEnd(path, time)));
      await new Promise(requestAnimationFrame);
    }
  }
}

/**
 * How far a piece is from the end of its path, at a time from 0 to 1.
 * @param {Spot[]} path
 * @param {number} time
 */
function shortOfEnd(path, time) {
  const last = path.length - 1;
  const covered = time * time * (3 - 2 * time) * last;
  const step = Math.floor(covered);
  const [from, to] = [path[step], path[Math.min(step + 1, last)]];
  return {
    x: from.x + (to.x - from.x) * (covered - step) - path[last].x,
    y: from.y + (to.y - from.y) * (covered - step) - path[last].y,
  };
}
