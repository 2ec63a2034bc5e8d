// The one dialog that the shell fills, and the controls inside it that send nothing.

import { all, byID, closest } from "./dom.js";
import { screenTarget } from "./target.js";

export const dialog = /** @type {HTMLDialogElement} */ (byID("dialog"));

let drawnFor = screenTarget();

/** Returns the player and the game that a button pressed now was drawn for. */
export function currentTarget() {
  return dialog.open ? drawnFor : screenTarget();
}

/**
 * @param {string} html
 * @param {import("./target.js").Target} target that of the request which the dialog answers
 */
export function showDialog(html, { player, serial }) {
  const focusedField = document.activeElement?.getAttribute("name") ?? "";
  dialog.innerHTML = html;
  drawnFor = { player, serial: dialog.querySelector("[data-about-game]") ? serial : "" };
  showChoices();
  if (dialog.open) {
    const sameField = all("[data-live] :is(select, [type=text], :checked)", dialog).find((field) => field.getAttribute("name") === focusedField);
    (sameField ?? all("textarea[autofocus], [name=answer]", dialog)[0] ?? all(".tabs [aria-pressed=true], [data-close]", dialog).at(-1))?.focus();
  } else {
    dialog.showModal();
  }
  // Typing replaces a suggested name.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  closeStaleDialog();
}

// A dialog is of no use once the terminal or another tab has brought up another player, or another
// game than the one that it is about.
export function closeStaleDialog() {
  const { player, serial } = screenTarget();
  if (drawnFor.player !== player || (drawnFor.serial && drawnFor.serial !== serial)) dialog.close();
}

/**
 * Lists what a preset button would set. Its data-fill is a query string; a field that it leaves out stays as it is.
 * @param {HTMLElement} button
 * @returns {{input: HTMLInputElement, wanted: {checked: boolean} | {value: string}}[]}
 */
function fillsOf(button) {
  const fill = new URLSearchParams(button.dataset.fill);
  const inputs = /** @type {HTMLInputElement[]} */ (all("input, select", dialog)).filter(({ name }) => fill.has(name));
  return inputs.map((input) => {
    const values = fill.getAll(input.name);
    const ticks = input.type === "radio" || input.type === "checkbox";
    return { input, wanted: ticks ? { checked: values.includes(input.value) } : { value: values[0] } };
  });
}

/**
 * Names a folded choice, with what a menu in it says.
 * @param {HTMLElement} group
 */
function describe(group) {
  const picked = group.querySelector("option:checked");
  return picked ? `${group.dataset.label}: ${picked.textContent}` : group.dataset.label;
}

// Marks the presets that the form now matches, and names the folded choices that are set.
function showChoices() {
  for (const button of all("button[data-fill]", dialog)) {
    const filled = fillsOf(button).every(({ input, wanted }) => ("checked" in wanted ? input.checked === wanted.checked : input.value === wanted.value));
    button.ariaPressed = String(filled);
  }
  const isSet = (/** @type {HTMLElement} */ group) =>
    all("input:checked, input[type=number], input[type=text], select", group).some((input) => "value" in input && input.value);
  const labels = all(".folded [data-label]", dialog).filter(isSet).map(describe);
  for (const note of all(".more summary small", dialog)) note.textContent = labels.join(" · ");
}

dialog.addEventListener("click", (event) => {
  const preset = closest(event, "[data-fill]");
  for (const { input, wanted } of preset ? fillsOf(preset) : []) Object.assign(input, wanted);
  const step = closest(event, "[data-step]");
  step?.parentElement?.querySelector("input")?.stepUp(Number(step.dataset.step));
  if (closest(event, "[data-close]")) dialog.close();
  showChoices();
});

dialog.addEventListener("toggle", (event) => closest(event, ".more[open]")?.scrollIntoView({ block: "nearest" }), true);

dialog.addEventListener("input", showChoices);
