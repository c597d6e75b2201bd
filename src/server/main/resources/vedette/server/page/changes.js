/** @import {Change} from "./types.js" */

/**
 * A copy of a document, with the host's changes made to it.
 * @template T
 * @param {T} before
 * @param {Change[]} changes
 * @returns {T}
 */
export function changed(before, changes) {
  const after = structuredClone(before);
  for (const [path, ...value] of changes) {
    const parent = path.slice(0, -1).reduce((/** @type {any} */ node, step) => node[step], after);
    const last = path[path.length - 1];
    if (value.length) {
      parent[last] = value[0];
    } else {
      delete parent[last];
    }
  }
  return after;
}
