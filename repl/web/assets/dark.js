// The dark page. The shell keeps each player's choice and draws the colours. Until a player has
// chosen, the page follows the system, which only the browser knows.

import { closest } from "./dom.js";
import { send } from "./link.js";
import { screenTarget } from "./target.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function showDark() {
  const item = document.getElementById("dark");
  const chosen = item?.dataset.chosen;
  item?.setAttribute("aria-checked", String(chosen ? chosen === "on" : systemDark.matches));
}

systemDark.addEventListener("change", showDark);

document.addEventListener("click", (event) => {
  const item = closest(event, "#dark");
  if (item) send(new URLSearchParams({ dark: item.ariaChecked === "true" ? "off" : "on", ...screenTarget() }), []);
});
