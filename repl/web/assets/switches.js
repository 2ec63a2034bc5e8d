// Switches that belong to the tab and not to the game, such as a zoom. A button's data-switch names
// one, and the style sheets read it as an attribute of the root.

import { boards, finishMoves } from "./boards.js";
import { all } from "./dom.js";

/** @param {string} name */
export function isOn(name) {
  return sessionStorage.getItem(name) === "true";
}

/** @param {string} name */
export function flip(name) {
  finishMoves();
  sessionStorage.setItem(name, String(!isOn(name)));
  showSwitches();
  for (const board of boards) board.switched?.();
}

// A switch whose button has left the screen has no effect, so a won board is never left zoomed in.
export function showSwitches() {
  const root = document.documentElement.dataset;
  const buttons = all("[data-switch]");
  for (const name of Object.keys(root)) {
    if (!buttons.some((button) => button.dataset.switch === name)) delete root[name];
  }
  for (const button of buttons) {
    const name = button.dataset.switch ?? "";
    const state = String(isOn(name));
    if (root[name] !== state) root[name] = state;
    button.ariaPressed = state;
  }
}
