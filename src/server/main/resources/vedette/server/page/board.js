// The map. The host paints the ground and the counters; only the highlights are drawn here.

/** @import {Forecast, Placed, SeatPage, Selected, Spot} from "./types.js" */
import { element } from "./dom.js";
import { image } from "./host.js";

// The host's tiles have twice as many pixels a side, for a phone's screen.
const TILE = 128;
const OPENING_ZOOM = -0.5;

// Any further out, and a counter is too small for a finger.
const FARTHEST_OPENING = -1;

/** @param {Spot} spot */
export function point(spot) {
  return L.latLng(-spot.y, spot.x);
}

/** @param {L.LatLng} at */
function spotAt(at) {
  return { x: Math.round(at.lng), y: Math.round(-at.lat) };
}

class Ground extends L.GridLayer {
  /**
   * @override
   * @param {L.Coords} at
   * @param {L.DoneCallback} done
   */
  createTile(at, done) {
    const tile = Object.assign(element("img", ""), { alt: "" });
    tile.onload = () => {
      URL.revokeObjectURL(tile.src);
      done(undefined, tile);
    };
    image("tile", { z: `${at.z + 1}`, x: `${at.x}`, y: `${at.y}` }).then((address) => (tile.src = address), done);
    return tile;
  }
}

/** Pictures on the map, of which only those that change are fetched. */
class PictureLayer {
  /** @type {Map<string, {placed: Placed, overlay: L.ImageOverlay}>} */
  #shown = new Map();
  #map;

  /** @param {L.Map} map */
  constructor(map) {
    this.#map = map;
  }

  /**
   * @param {Record<string, Placed>} pictures
   * @param {string} onTop a piece
   */
  show(pictures, onTop = "") {
    for (const [key, { overlay }] of this.#shown) {
      if (!(key in pictures)) {
        overlay.remove();
        this.#shown.delete(key);
      }
    }
    for (const [key, placed] of Object.entries(pictures)) {
      const was = this.#shown.get(key);
      const overlay =
        was?.overlay ??
        L.imageOverlay(L.Util.emptyImageUrl, bounds(placed), {
          pane: placed.piece ? "markerPane" : "shadowPane",
        }).addTo(this.#map);
      this.#shown.set(key, { placed, overlay });
      overlay.setBounds(bounds(placed)).setZIndex(placed.layer + (onTop && placed.piece === onTop ? 100 : 0));
      overlay.getElement()?.setAttribute("alt", placed.words);
      overlay.getElement()?.setAttribute("data-piece", placed.piece);
      if (was?.placed.picture !== placed.picture) {
        this.#load(key, placed.picture);
      }
    }
  }

  /**
   * Moves a piece's counters away from where they lie.
   * @param {string} piece
   * @param {Spot} by
   */
  shift(piece, by) {
    for (const { placed, overlay } of this.#shown.values()) {
      if (placed.piece === piece) {
        overlay.setBounds(bounds({ ...placed, x: placed.x + by.x, y: placed.y + by.y }));
      }
    }
  }

  /**
   * @param {string} key
   * @param {string} name
   */
  async #load(key, name) {
    const address = await image("picture", { name });
    const now = this.#shown.get(key);
    if (now?.placed.picture === name) {
      now.overlay.once("load", () => URL.revokeObjectURL(address)).setUrl(address);
    } else {
      URL.revokeObjectURL(address);
    }
  }
}

/** @param {Placed} placed */
function bounds(placed) {
  return L.latLngBounds(point(placed), point({ x: placed.x + placed.width, y: placed.y + placed.height }));
}

/** @param {Placed} placed */
export function middle(placed) {
  return { x: placed.x + placed.width / 2, y: placed.y + placed.height / 2 };
}

export class Board {
  #map;
  #radius;
  #ofUnit;
  #selection = L.layerGroup();
  #plan = L.layerGroup();
  #rings = L.layerGroup();

  /** @type {((trail: Spot[]) => void) | null} */
  #traced = null;

  effects = L.layerGroup();
  pictures;

  /**
   * @param {HTMLElement} holder
   * @param {SeatPage} page
   * @param {(spot: Spot) => void} tapped
   */
  constructor(holder, page, tapped) {
    const whole = L.latLngBounds(point({ x: 0, y: 0 }), point({ x: page.field.width, y: page.field.height }));
    this.#radius = page.field.radius;
    this.#map = L.map(holder, {
      crs: L.CRS.Simple,
      minZoom: -4,
      maxZoom: 1,
      zoomSnap: 0.5,
      maxBounds: whole.pad(0.05),
      attributionControl: false,
      doubleClickZoom: false,
    });
    this.#map.createPane("over").style.zIndex = "620";
    this.#open(page, whole);
    new Ground({ tileSize: TILE, bounds: whole, minZoom: -4, noWrap: true }).addTo(this.#map);
    [this.#selection, this.#rings, this.#plan, this.effects].forEach((layer) => layer.addTo(this.#map));
    this.pictures = new PictureLayer(this.#map);
    this.#ofUnit = new PictureLayer(this.#map);
    this.#map.on("click", ({ latlng }) => tapped(spotAt(latlng)));
    this.#followFinger(holder);
    new ResizeObserver(() => this.#map.invalidateSize({ pan: false })).observe(holder);
  }

  /**
   * It opens on the seat's own troops, or on what a headquarters has drawn.
   * @param {SeatPage} page
   * @param {L.LatLngBounds} whole
   */
  #open(page, whole) {
    const troops = Object.values(page.pictures).filter((placed) => page.draws || page.troops.includes(placed.piece));
    const box = troops.length ? L.latLngBounds(troops.map(middle).map(point)) : whole;
    this.#map.fitBounds(box, { maxZoom: OPENING_ZOOM, padding: [40, 40] });
    if (troops.length && this.#map.getZoom() < FARTHEST_OPENING) {
      const median = (/** @type {"x" | "y"} */ axis) =>
        troops.map((placed) => middle(placed)[axis]).sort((a, b) => a - b)[troops.length >> 1];
      this.#map.setView(point({ x: median("x"), y: median("y") }), FARTHEST_OPENING, { animate: false });
    }
  }

  /**
   * Has one finger draw a trail, in place of panning. Two still pan and zoom.
   * @param {((trail: Spot[]) => void) | null} traced
   */
  trace(traced) {
    this.#traced = traced;
    this.#map.dragging[traced ? "disable" : "enable"]();
  }

  /** @param {HTMLElement} holder */
  #followFinger(holder) {
    /** @type {Spot[]} */
    let trail = [];
    const extend = (/** @type {PointerEvent} */ event) => {
      const spot = spotAt(this.#map.mouseEventToLatLng(event));
      const last = trail.at(-1);
      if (!last || Math.hypot(spot.x - last.x, spot.y - last.y) > this.#radius / 2) {
        trail.push(spot);
        this.showPlan([], { path: trail, shots: [] });
      }
    };
    holder.addEventListener("pointerdown", (event) => {
      trail = [];
      if (this.#traced && event.isPrimary && !(/** @type {Element} */ (event.target).closest(".leaflet-control"))) {
        extend(event);
      }
    });
    holder.addEventListener("pointermove", (event) => trail.length && extend(event));
    addEventListener("pointerup", () => {
      if (trail.length) {
        this.#traced?.(trail);
        this.showPlan([]);
      }
      trail = [];
    });
  }

  /** @param {Spot[]} spots */
  ring(spots) {
    this.#rings.clearLayers().addLayer(this.#hexes(spots, "target", "over"));
  }

  /** @param {Spot[]} spots */
  reveal(spots) {
    this.#map.invalidateSize({ pan: false });
    const last = spots.at(-1);
    if (last && !this.#map.getBounds().pad(-0.1).contains(point(last))) {
      this.#map.panTo(point(last));
    }
  }

  /** @param {Selected | null} unit */
  showSelected(unit) {
    this.#selection.clearLayers();
    this.#ofUnit.show(unit?.pictures ?? {});
    if (unit) {
      [
        this.#hexes(unit.reach, "reach"),
        this.#hexes(unit.underFire, "under-fire"),
        this.#hexes(unit.zones, "zone"),
        this.#hexes(unit.at, "selected"),
        this.#hexes(unit.targets, "target", "over"),
      ].forEach((shape) => this.#selection.addLayer(shape));
    }
  }

  /**
   * @param {Spot[]} picked
   * @param {Pick<Forecast, "path" | "shots">} [forecast]
   */
  showPlan(picked, forecast) {
    const marked = picked.length ? picked : (forecast?.path.slice(-1) ?? []);
    this.#plan.clearLayers().addLayer(this.#hexes(marked, "picked", "over"));
    if (forecast) {
      this.#plan.addLayer(lines([forecast.path], "path")).addLayer(lines(forecast.shots, "shot"));
    }
  }

  /**
   * @param {Spot[]} centres
   * @param {string} className
   */
  #hexes(centres, className, pane = "overlayPane") {
    const outline = (/** @type {Spot} */ centre) =>
      [0, 1, 2, 3, 4, 5].map((corner) =>
        point({
          x: centre.x + this.#radius * Math.cos((corner * Math.PI) / 3),
          y: centre.y + this.#radius * Math.sin((corner * Math.PI) / 3),
        }),
      );
    return L.polygon(
      centres.map((centre) => [outline(centre)]),
      { className, pane, interactive: false },
    );
  }
}

/**
 * @param {Spot[][]} paths
 * @param {string} className
 */
export function lines(paths, className) {
  return L.polyline(
    paths.map((path) => path.map(point)),
    { className, pane: "over", interactive: false },
  );
}
