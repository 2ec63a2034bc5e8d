// The page's script only carries clicks to the shell and its drawings back. This file wires that up.

import { startClock } from "./clock.js";
import { closeStaleDialog, command, playPicture, press } from "./commands.js";
import { clickPad, dropTyped, keyCross, pointCross, revealSquare, showChoice } from "./cross.js";
import { around, fixture, morph } from "./dom.js";
import { ignoreStrayClicks } from "./doubleclick.js";
import { connect } from "./link.js";
import { clickMenus, keyMenus, openMenu } from "./menus.js";
import { keySlide, noteTiles } from "./slide.js";
import { flip, showSwitches } from "./switches.js";

/** @type {Record<string, string>} */
const shortcuts = { u: "undo", r: "redo" };

// A tile goes as the mouse comes down, since the board may have changed under it by the time it comes up.
let pressedTile = false;

/** @param {import("./link.js").Update} update */
function draw({ title = "", shape = "", screen = "" }) {
  const glide = noteTiles();
  if (document.title !== title) document.title = title;
  if (fixture("shape").textContent !== shape) fixture("shape").textContent = shape;
  morph(fixture("screen"), screen);
  closeStaleDialog();
  decorate();
  glide();
  revealSquare(".lit");
}

function decorate() {
  showSwitches();
  showChoice();
  startClock();
}

/** @param {HTMLElement} button */
async function pressButton(button) {
  // Digits left over would hide what the command puts in their square, and then replace it.
  if (!button.dataset.dialog) dropTyped();
  const explains = button.dataset.send === "hint" && document.getElementById("cross");
  await press(button);
  if (!explains) return;
  fixture("message").scrollTop = 0;
  fixture("message").scrollIntoView({ block: "nearest" });
}

document.addEventListener("mousedown", (event) => {
  const tile = event.button === 0 && around(event, ".tile:enabled");
  pressedTile = Boolean(tile);
  if (tile) press(tile);
});

document.addEventListener("click", (event) => {
  clickMenus(event);
  if (pressedTile && event.detail > 0) return;
  const [button, toggle] = [around(event, "[data-send], [data-dialog]"), around(event, "[data-switch]")];
  if (button && !button.matches(":disabled")) pressButton(button);
  if (toggle) {
    flip(toggle.dataset.switch ?? "");
    showChoice();
    revealSquare("[aria-current]");
  }
  pointCross(event);
  clickPad(event);
});

document.addEventListener("focusin", pointCross);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":modal")) return;
  const shortcut = shortcuts[event.key.toLowerCase()];
  if (keyMenus(event) || keyCross(event) || keySlide(event)) event.preventDefault();
  else if (shortcut) command(shortcut);
});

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
  if (!file) return;
  event.preventDefault();
  playPicture(file);
});

ignoreStrayClicks();
openMenu();
decorate();
connect(draw);
