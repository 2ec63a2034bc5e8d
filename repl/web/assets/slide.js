// Sliding tiles. A tile's button is at its new place at once, ready for the next click, and its face catches up.

import { command } from "./commands.js";
import { all } from "./dom.js";

const glide = { duration: 130, easing: "cubic-bezier(.2, .7, .3, 1)" };

/**
 * Notes where the tiles are before the board is redrawn.
 * @returns {() => void} a function that glides them from there
 */
export function noteTiles() {
  const gameName = () => document.getElementById("game")?.dataset.name;
  const placeOf = (/** @type {HTMLElement} */ tile) => `${tile.dataset.row} ${tile.dataset.column}`;
  const game = gameName();
  const faces = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : all(".tile .face");
  const before = faces.map((face) => {
    const tile = face.parentElement ?? face;
    return { face, tile, place: placeOf(tile), from: face.getBoundingClientRect() };
  });
  return () => {
    for (const { face, tile, place, from } of game === gameName() ? before : []) {
      if (placeOf(tile) === place) continue;
      const to = tile.getBoundingClientRect();
      face.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, glide);
    }
  };
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the board took the key
 */
export function keySlide({ key }) {
  const moves = key.startsWith("Arrow") && document.querySelector("#game[data-state=playing] #slide") !== null;
  if (moves) command(`slide ${key.slice("Arrow".length).toLowerCase()}`);
  return moves;
}
