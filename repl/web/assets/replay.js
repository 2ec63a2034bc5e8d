// Play, in the replay of an answer, turns the pages of each step and presses Step, until the end. Any click stops it.

import { press } from "./commands.js";
import { closest } from "./dom.js";
import { hasMore, lettersOnPage, turnPage } from "./pager.js";

// In milliseconds. A page stays long enough to be read.
const pace = { step: 450, perLetter: 35, glanceLetters: 60 };

let timer = 0;
let playing = false;

const stepButton = () => /** @type {HTMLElement | null} */ (document.querySelector("#replay-step:enabled"));

export function showReplay() {
  playing &&= stepButton() !== null;
  document.getElementById("replay-play")?.setAttribute("aria-pressed", String(playing));
}

async function step() {
  const button = stepButton();
  if (!playing || !button) return;
  if (hasMore()) turnPage(1);
  else await press(button);
  clearTimeout(timer);
  timer = setTimeout(step, pace.step + pace.perLetter * Math.max(0, lettersOnPage() - pace.glanceLetters));
}

document.addEventListener("click", (event) => {
  playing = !playing && closest(event, "#replay-play") !== null;
  showReplay();
  step();
});
