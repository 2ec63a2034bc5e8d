// The one dialog that the shell fills, and the controls inside it that send nothing.

import { gameName } from "./boards.js";
import { all, around, fixture } from "./dom.js";

export const dialog = /** @type {HTMLDialogElement} */ (fixture("dialog"));

/** @param {string} html */
export function showDialog(html) {
  dialog.innerHTML = html;
  markPresets();
  if (dialog.open) all(".tabs [aria-pressed=true], [data-close]", dialog).at(-1)?.focus();
  else dialog.showModal();
  // Typing replaces a suggested name.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
}

// A dialog about one game must not act on another that the terminal or another tab has brought up.
export function closeStaleDialog() {
  const [about] = all("[data-game]", dialog);
  if (about && about.dataset.game !== gameName()) dialog.close();
}

/**
 * Pairs the fields that a preset button fills with their values.
 * @param {HTMLElement} button
 */
function fillsOf(button) {
  return [...new URLSearchParams(button.dataset.fill)].map(([name, value]) => ({
    input: /** @type {HTMLInputElement} */ (dialog.querySelector(`input[name=${name}]`)),
    value,
  }));
}

function markPresets() {
  for (const button of all("[data-fill]", dialog)) {
    button.ariaPressed = String(fillsOf(button).every(({ input, value }) => input.value === value));
  }
}

dialog.addEventListener("click", (event) => {
  const preset = around(event, "[data-fill]");
  for (const { input, value } of preset ? fillsOf(preset) : []) input.value = value;
  const step = around(event, "[data-step]");
  step?.parentElement?.querySelector("input")?.stepUp(Number(step.dataset.step));
  if (around(event, "[data-close]")) dialog.close();
  markPresets();
});

dialog.addEventListener("input", markPresets);
