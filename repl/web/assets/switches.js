// Switches that belong to this tab and not to the game: pencil, zoom, numbers and dark. The style
// sheets read them as attributes of the root.

import { all } from "./dom.js";

const names = ["pencil", "zoom", "numbers", "dark"];
const systemDark = matchMedia("(prefers-color-scheme: dark)");

systemDark.addEventListener("change", showSwitches);

/** @param {string} name */
export function isOn(name) {
  const chosen = sessionStorage.getItem(name);
  return chosen ? chosen === "true" : name === "dark" && systemDark.matches;
}

/** @param {string} name */
export function flip(name) {
  sessionStorage.setItem(name, String(!isOn(name)));
  showSwitches();
}

export function showSwitches() {
  for (const name of names) {
    const [chosen, { dataset }] = [sessionStorage.getItem(name), document.documentElement];
    if (chosen && dataset[name] !== chosen) dataset[name] = chosen;
    for (const button of all(`[data-switch=${name}]`)) {
      button.setAttribute(button.role ? "aria-checked" : "aria-pressed", String(isOn(name)));
    }
  }
}
