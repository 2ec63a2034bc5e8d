// Choosing a square of Cross Numbers and putting a number together for it.

import { addBoard } from "./boards.js";
import { command, toast } from "./commands.js";
import { all, announce, closest } from "./dom.js";
import { flip, isOn } from "./switches.js";
import { screenTarget } from "./target.js";

/** @type {Record<string, number[]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const longestNumber = 16; // characters

let game = ""; // its serial
let chosenID = "";
let typed = "";

const inPlay = () => document.querySelector("#game[data-state=playing] #cross");
const chosen = () => (inPlay() ? document.getElementById(chosenID) : null);

// Each game starts on its first empty square, with the pencil down. A reload starts no new game.
function noticeGame() {
  if (!inPlay() || screenTarget().serial === game) return;
  game = screenTarget().serial;
  typed = "";
  chosenID = document.querySelector("#cross .empty")?.id ?? "";
  if (isOn("pencil") && sessionStorage.getItem("cross-game") !== game) flip("pencil");
  sessionStorage.setItem("cross-game", game);
}

// The shell's drawing knows nothing of the choice, so this follows each one.
function showChoice() {
  for (const marked of all("#cross :is([aria-current], [data-near])")) {
    for (const attribute of ["aria-current", "data-near", "data-typed"]) marked.removeAttribute(attribute);
  }
  const square = chosen();
  if (square) {
    square.ariaCurrent = "true";
    if (typed) square.dataset.typed = typed;
    const lines = square.closest("td")?.dataset.lines?.split(" ") ?? [];
    const near = [`#row-${square.dataset.row}`, `#column-${square.dataset.column}`, ...lines.map((line) => `[data-lines~="${line}"]`)];
    for (const cell of all(near.join())) cell.toggleAttribute("data-near", true);
  }
  const marks = square?.dataset.marks?.split(" ") ?? [];
  for (const key of all("[data-number]")) {
    const marked = marks.includes(key.dataset.number ?? "");
    key.toggleAttribute("data-marked", marked);
    key.ariaPressed = isOn("pencil") ? String(marked) : null;
  }
  for (const display of all("#marked")) display.textContent = square?.title ?? "";
  for (const display of all("#typed")) display.textContent = typed;
}

/**
 * Scrolls a board that is larger than its frame to a square, and leaves the page where it is.
 * @param {string} selector
 */
function revealSquare(selector) {
  const frame = document.getElementById("cross");
  const square = document.querySelector(`#cross .square${selector}`);
  if (!frame || !square) return;
  const outer = frame.getBoundingClientRect();
  const inner = square.getBoundingClientRect();
  const hidden = inner.left < outer.left || inner.top < outer.top || inner.right + inner.width > outer.right || inner.bottom + inner.height > outer.bottom;
  if (hidden) frame.scrollBy(inner.x - outer.x - outer.width / 3, inner.y - outer.y - outer.height / 3);
}

function showScrolling() {
  const frame = document.getElementById("cross");
  document.body.classList.toggle("scrolled-down", Boolean(frame?.scrollTop));
  document.body.classList.toggle("scrolled-across", Boolean(frame?.scrollLeft));
}

/** @param {HTMLElement} square */
function choose(square) {
  if (square.id !== chosenID) finish();
  chosenID = square.id;
  square.focus();
  showChoice();
}

/** @param {string[]} words the verb, and what follows the row and column */
async function toSquare(...words) {
  const square = chosen();
  typed = "";
  showChoice();
  if (!square) return toast("Choose a square first");
  await command([words[0], square.dataset.row, square.dataset.column, ...words.slice(1)].join(" "));
  announce(document.getElementById(square.id)?.ariaLabel ?? "");
}

/** @param {string} number */
function enter(number) {
  if (number && number !== "-") toSquare(isOn("pencil") ? "mark" : "set", number);
}

// A number that shows in its square counts as entered, so it goes in when the player turns to anything else.
function finish() {
  if (inPlay()) enter(typed);
  typed = "";
  showChoice();
}

/**
 * Where numbers can have several digits, only the player knows where one ends: 4 may be the start of 45,
 * even if 45 is wrong.
 * @param {string} digit
 */
function type(digit) {
  if (digit === "-") typed = typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  else typed = (typed + digit).slice(0, longestNumber);
  if (document.querySelector("#pad[data-short]")) enter(typed);
  else if (!document.getElementById("typed")) announce(typed);
  showChoice();
}

/** @param {string} action */
function edit(action) {
  if (action === "enter") enter(typed);
  else if (action === "erase" || !typed) toSquare("clear");
  else typed = typed.slice(0, -1);
  showChoice();
}

/**
 * Undo takes back a number that awaits Enter, and not the move before it. Why? speaks of the chosen square if that has a flag.
 * @param {string} line
 */
function takeCommand(line) {
  const square = chosen();
  if (line === "why" && !typed && square?.matches(".flagged")) {
    command(`why ${square.dataset.row} ${square.dataset.column}`);
    return true;
  }
  if (!typed || !inPlay() || line !== "undo") return false;
  typed = "";
  showChoice();
  return true;
}

/** @param {Event} event a click, or the arrival of focus */
function point(event) {
  const square = closest(event, "#cross .square");
  if (square) choose(square);
}

/** @param {MouseEvent} event */
function clickPad(event) {
  const { number, digit, pad } = closest(event, "button")?.dataset ?? {};
  if (number) enter(number);
  if (digit) type(digit);
  if (pad) edit(pad);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the board took the key
 */
function takeKey({ key }) {
  if (!inPlay()) return false;
  if (key in arrows) step(arrows[key]);
  else if (/^[-0-9a-f]$/i.test(key)) type(key.toUpperCase());
  else if (key === "Enter" && typed) edit("enter");
  else if (key === "Backspace") edit("back");
  else if (key === "Delete") edit("erase");
  else if (key === "Escape") typed = "";
  else if (key.toLowerCase() === "p") flip("pencil");
  else return false;
  // The next Enter belongs to the number too, whichever button had the focus.
  chosen()?.focus({ preventScroll: true });
  showChoice();
  return true;
}

/**
 * Chooses the next square in a direction. Where a crossword has none straight ahead, it takes the nearest on that side.
 * @param {number[]} direction rows down and columns across
 */
function step([down, across]) {
  const { row = 1, column = 1 } = chosen()?.dataset ?? {};
  const ahead = all("#cross .square")
    .map((square) => {
      const rows = Number(square.dataset.row) - Number(row);
      const columns = Number(square.dataset.column) - Number(column);
      return { square, along: rows * down + columns * across, aside: Math.abs(rows * across + columns * down) };
    })
    .filter(({ along }) => along > 0)
    .sort((a, b) => a.aside - b.aside || a.along - b.along);
  if (ahead.length > 0) choose(ahead[0].square);
}

document.addEventListener("focusin", point);
document.addEventListener("scroll", showScrolling, true);
document.addEventListener("click", point);
document.addEventListener("click", clickPad);

addBoard({
  takeKey,
  takeCommand,
  finish,
  afterDraw() {
    noticeGame();
    showChoice();
    revealSquare(".lit");
    showScrolling();
  },
  switched() {
    showChoice();
    revealSquare("[aria-current]");
  },
});
