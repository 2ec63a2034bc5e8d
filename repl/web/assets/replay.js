// Play, in the replay of an answer, presses Step until the end. Any click stops it.

import { press } from "./commands.js";
import { closest } from "./dom.js";

// In milliseconds. A step stays long enough for its message to be read.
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
  await press(button);
  const letters = document.getElementById("message")?.textContent?.length ?? 0;
  clearTimeout(timer);
  timer = setTimeout(step, pace.step + pace.perLetter * Math.max(0, letters - pace.glanceLetters));
}

document.addEventListener("click", (event) => {
  playing = !playing && closest(event, "#replay-play") !== null;
  showReplay();
  step();
});
