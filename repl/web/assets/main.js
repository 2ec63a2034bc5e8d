// The page's script only carries clicks to the shell and its drawings back. This file wires that up.

import { boards, finishMoves } from "./boards.js";
import { startClock } from "./clock.js";
import { press, toast } from "./commands.js";
import { showDark } from "./dark.js";
import { closeStaleDialog } from "./dialog.js";
import { all, byID, closest, morph } from "./dom.js";
import { connect } from "./link.js";
import { startMenus } from "./menus.js";
import { showFirstPage, showPager } from "./pager.js";
import { showReplay } from "./replay.js";
import { ignoreSlips } from "./slips.js";
import { flip, showSwitches } from "./switches.js";

/** @param {import("./link.js").Update} update */
function draw({ title = "", style = "", screen = "" }) {
  for (const board of boards) board.beforeDraw?.();
  if (document.title !== title) document.title = title;
  if (byID("style").textContent !== style) byID("style").textContent = style;
  const said = document.getElementById("message")?.textContent;
  morph(byID("screen"), screen);
  closeStaleDialog();
  decorate();
  for (const board of boards) board.afterDraw?.();
  if (document.getElementById("message")?.textContent === said) showPager();
  else showFirstPage();
}

// Adds to the shell's drawing what only the browser knows.
function decorate() {
  showSwitches();
  showDark();
  showReplay();
  startClock();
}

/** @param {HTMLElement} button */
async function pressButton(button) {
  const explains = button.hasAttribute("data-explains");
  await press(button);
  if (explains) showFirstPage(); // It may be the same working again.
}

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-send], [data-dialog], [data-submit]");
  if (button && !button.matches(":disabled")) pressButton(button);
  const toggle = closest(event, "[data-switch]");
  if (toggle) flip(toggle.dataset.switch ?? "");
});

// A key that the board does not take presses the button that names it in aria-keyshortcuts.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":modal") || closest(event, "input")) return;
  if (boards.some((board) => board.takeKey?.(event))) {
    event.preventDefault();
    return;
  }
  const button = all("[aria-keyshortcuts]").find((named) => named.ariaKeyShortcuts?.toLowerCase() === event.key.toLowerCase());
  if (button && (!event.repeat || button.hasAttribute("data-repeats"))) button.click();
});

addEventListener("beforeunload", (event) => document.querySelector("body:has(#unsaved) #gone:not([open])") && event.preventDefault());

// This comes before the link's own farewell, which sends all that is waiting.
addEventListener("pagehide", finishMoves);

ignoreSlips();
startMenus();
decorate();
showPager();
connect(draw, toast);
