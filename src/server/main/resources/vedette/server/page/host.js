// Talks to the host. The token stays in the link's fragment, and goes only in a header.

/** @import {Beat, RoomPage, SeatPage} from "./types.js" */
import { changed } from "./changes.js";

const headers = { Authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}` };
const RETRY_MILLIS = 1000;
const MOST_TRIES = 60;

// The host speaks every ten seconds. A phone that has slept keeps a dead connection and is told nothing.
const SILENCE_MILLIS = 25000;

// How far the host's clock is ahead of this device's.
let skew = 0;

export function hostTime() {
  return Date.now() + skew;
}

/** An answer with a status that says no. */
export class Denied extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/**
 * Why a command was not played.
 * @param {Error} failure
 */
export function reasonFor(failure) {
  const stale = failure instanceof Denied && failure.status === 409;
  return stale ? "The game moved on just then. Look at it before you give that again." : failure.message;
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/**
 * A request that gets no answer is made again. That is safe for commands too, since each names its version.
 * @param {string} path
 * @param {object} [body]
 */
async function request(path, body) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const init = body ? { headers, method: "POST", body: JSON.stringify(body) } : { headers };
    const response = await fetch(`api/${path}`, init).catch(() => null);
    if (response?.ok) {
      return response;
    }
    if (response && ![429, 502, 503].includes(response.status)) {
      const answer = await response.json();
      throw new Denied(response.status, answer.error ?? answer.reason);
    }
    await pause(RETRY_MILLIS);
  }
  throw new Denied(0, "The host does not answer.");
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export async function get(path, query = {}) {
  return (await request(`${path}?${new URLSearchParams(query)}`)).json();
}

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body) {
  return (await request(path, body)).json();
}

/**
 * An address that an image can be loaded from. The caller revokes it.
 * @param {string} path
 * @param {Record<string, string>} query
 */
export async function image(path, query) {
  return URL.createObjectURL(await (await request(`${path}?${new URLSearchParams(query)}`)).blob());
}

/**
 * The events of one connection. The browser's EventSource cannot send a header.
 * @param {Record<string, string>} resume
 */
async function* events(resume) {
  const connection = new AbortController();
  const drop = () => connection.abort();
  let silence = setTimeout(drop, SILENCE_MILLIS);
  document.addEventListener("visibilitychange", drop, { signal: connection.signal });
  try {
    const response = await fetch("api/events", { headers: { ...headers, ...resume }, signal: connection.signal });
    if (!response.ok || !response.body) {
      throw new Denied(response.status, (await response.json()).error);
    }
    skew = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(drop, SILENCE_MILLIS);
      const blocks = (rest + read.value).split("\n\n");
      rest = blocks.pop() ?? "";
      for (const block of blocks) {
        yield /^id: (?<id>\d+)\nevent: (?<kind>\w+)\ndata: (?<data>.*)$/s.exec(block)?.groups;
      }
    }
  } finally {
    drop();
  }
}

/**
 * Keeps a page up to date for as long as its link is good, and then throws.
 * @param {(page: SeatPage | RoomPage, version: number, beats: Beat[]) => void} show
 * @param {(inTouch: boolean) => void} connected
 */
export async function follow(show, connected) {
  /** @type {SeatPage | RoomPage | undefined} */
  let page;
  let version = "";
  for (;;) {
    try {
      for await (const event of events(version ? { "Last-Event-ID": version } : {})) {
        connected(true);
        if (event) {
          const data = JSON.parse(event.data);
          page = event.kind === "page" ? data : changed(page, data.changes);
          version = event.id;
          show(/** @type {SeatPage | RoomPage} */ (page), Number(version), data.beats ?? []);
        }
      }
    } catch (failure) {
      if (failure instanceof Denied && [401, 403, 421].includes(failure.status)) {
        throw failure;
      }
    }
    connected(false);
    await pause(RETRY_MILLIS);
  }
}
