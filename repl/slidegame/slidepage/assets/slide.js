// Sliding tiles, and pictures that the player drops on the page.

import { addBoard, gameName } from "./boards.js";
import { command, upload } from "./commands.js";
import { all, announce, closest } from "./dom.js";

const glide = { duration: 130, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** @type {{face: HTMLElement, tile: HTMLElement, place: string, from: DOMRect}[]} */
let before = [];
let gameBefore = "";

const placeOf = (/** @type {HTMLElement} */ tile) => `${tile.dataset.row} ${tile.dataset.column}`;

function noteTiles() {
  const faces = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : all(".tile .face");
  gameBefore = gameName();
  before = faces.map((face) => {
    const tile = face.parentElement ?? face;
    return { face, tile, place: placeOf(tile), from: face.getBoundingClientRect() };
  });
}

// A tile's button is at its new place at once, ready for the next click, and its face catches up.
function glideTiles() {
  if (gameBefore !== gameName()) return;
  for (const { face, tile, place, from } of before) {
    if (placeOf(tile) === place) continue;
    const to = tile.getBoundingClientRect();
    face.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, glide);
  }
}

/** @param {KeyboardEvent} event */
function takeKey({ key }) {
  const moves = key.startsWith("Arrow") && document.querySelector("#game[data-state=playing] #slide") !== null;
  if (moves) command(`slide ${key.slice("Arrow".length).toLowerCase()}`);
  return moves;
}

/** @param {MouseEvent} event */
async function moveTile(event) {
  const tile = closest(event, ".tile:enabled");
  if (!tile || event.button !== 0) return;
  await command(`slide ${tile.dataset.tile}`);
  announce(tile.ariaLabel ?? "");
}

// A tile goes as the mouse comes down, since the board may have changed under it by the time it
// comes up. A click with no count comes from the keyboard.
document.addEventListener("mousedown", moveTile);
document.addEventListener("click", (event) => event.detail === 0 && moveTile(event));

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});

document.addEventListener("dragleave", ({ relatedTarget }) => {
  if (!relatedTarget) document.body.classList.remove("dropping");
});

document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  document.body.classList.remove("dropping");
  // A file chooser takes its own drop, which may be a class list.
  if (!file || closest(event, "input[type=file]")) return;
  event.preventDefault();
  // An open New game form says what size to cut the picture to.
  const form = document.querySelector("#dialog[open] form[data-form='slide/new']");
  upload(form instanceof HTMLFormElement ? form : "slide/mode", [file]);
});

addBoard({ beforeDraw: noteTiles, afterDraw: glideTiles, takeKey });
