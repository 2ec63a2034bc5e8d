// The one dialog that the shell fills, and the controls inside it that send nothing.

import { all, byID, closest, morph } from "./dom.js";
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
  dialog.innerHTML = html;
  drawnFor = { player, serial: dialog.querySelector("[data-about-game]") ? serial : "" };
  showChoices();
  if (dialog.open) (all("textarea[autofocus]", dialog)[0] ?? all(".tabs [aria-pressed=true], [data-close]", dialog).at(-1))?.focus();
  else dialog.showModal();
  // Typing replaces a suggested name.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  closeStaleDialog();
}

/**
 * Shows what a form has asked for, if it is still there. The form itself is left as it is, since the
 * player may be in the middle of the next click or key.
 * @param {string} html
 * @param {HTMLFormElement} form
 */
export function refreshDialog(html, form) {
  if (dialog.open && dialog.contains(form)) morph(dialog, html, form);
}

// A dialog is of no use once the terminal or another tab has brought up another player, or another
// game than the one that it is about.
export function closeStaleDialog() {
  const { player, serial } = screenTarget();
  if (drawnFor.player !== player || (drawnFor.serial && drawnFor.serial !== serial)) dialog.close();
}

/**
 * Lists what a preset would set. A field that it leaves out stays as it is.
 * @param {string} [query] its data-fill or data-suggests
 * @returns {{input: HTMLInputElement, wanted: {checked: boolean} | {value: string}}[]}
 */
function fillsOf(query) {
  const fill = new URLSearchParams(query);
  const inputs = /** @type {HTMLInputElement[]} */ (all("input, select", dialog)).filter(({ name }) => fill.has(name));
  return inputs.map((input) => {
    const values = fill.getAll(input.name);
    const ticks = input.type === "radio" || input.type === "checkbox";
    return { input, wanted: ticks ? { checked: values.includes(input.value) } : { value: values[0] } };
  });
}

/** @param {string} [query] */
function isFilled(query) {
  return fillsOf(query).every(({ input, wanted }) => ("checked" in wanted ? input.checked === wanted.checked : input.value === wanted.value));
}

/** @param {string} [query] */
function fillIn(query) {
  for (const { input, wanted } of fillsOf(query)) Object.assign(input, wanted);
}

/** @type {WeakSet<EventTarget>} The fields that the player has set by hand. */
const touched = new WeakSet();

/**
 * A choice may suggest values for other fields, as a shape does a size. They replace only another choice's suggestion.
 * @param {HTMLElement} choice
 */
function suggest({ dataset: { suggests } }) {
  const byHand = fillsOf(suggests).some(({ input }) => touched.has(input));
  if (!byHand && all("[data-suggests]", dialog).some((other) => isFilled(other.dataset.suggests))) fillIn(suggests);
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
  for (const button of all("button[data-fill]", dialog)) button.ariaPressed = String(isFilled(button.dataset.fill));
  const isSet = (/** @type {HTMLElement} */ group) =>
    all("input:checked, input[type=number], input[type=text], select", group).some((input) => "value" in input && input.value);
  const labels = all(".folded [data-label]", dialog).filter(isSet).map(describe);
  for (const note of all(".more summary small", dialog)) note.textContent = labels.join(" · ");
}

dialog.addEventListener("click", (event) => {
  if (event.target) touched.add(event.target);
  fillIn(closest(event, "[data-fill]")?.dataset.fill);
  const step = closest(event, "[data-step]");
  step?.parentElement?.querySelector("input")?.stepUp(Number(step.dataset.step));
  if (closest(event, "[data-close]")) dialog.close();
  showChoices();
});

dialog.addEventListener("toggle", (event) => closest(event, ".more[open]")?.scrollIntoView({ block: "nearest" }), true);

dialog.addEventListener("input", (event) => {
  if (event.target) touched.add(event.target);
  const choice = closest(event, "[data-suggests]");
  if (choice) suggest(choice);
  showChoices();
});

// A browser sends no form with a wrong field, and says why only if that field is in sight.
dialog.addEventListener("invalid", (event) => closest(event, "details")?.toggleAttribute("open", true), true);
