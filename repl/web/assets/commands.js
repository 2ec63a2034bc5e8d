// What buttons and forms do. A button's data-send is its command line, data-then one to follow it,
// and data-dialog the dialog that the shell then draws.

import { all, around, fixture } from "./dom.js";
import { send } from "./link.js";

const toastTime = 4000;
const dialog = /** @type {HTMLDialogElement} */ (fixture("dialog"));
let toastTimer = 0;

/** @param {string} line */
export function command(line) {
  request(new URLSearchParams({ line }));
}

/** @param {HTMLElement} button */
export function press(button) {
  const query = new URLSearchParams();
  for (const line of [button.dataset.send, button.dataset.then]) {
    if (line) query.append("line", line);
  }
  if (button.dataset.dialog) query.set("dialog", button.dataset.dialog);
  return request(query);
}

/**
 * Starts a game with the player's picture, at the size in the open form if there is one.
 * @param {File} file
 */
export function playPicture(file) {
  const form = dialog.querySelector("form[data-form=slide]");
  const query = dialog.open && form instanceof HTMLFormElement ? fieldsOf(form) : new URLSearchParams({ form: "mode" });
  query.set("file", file.name);
  request(query, file);
}

/**
 * @param {URLSearchParams} query
 * @param {File} [file]
 */
async function request(query, file) {
  const fromDialog = dialog.open;
  const update = await send(query, file);
  const fault = dialog.open && dialog.querySelector(".fault");
  toast(fault ? "" : update.error);
  if (update.error) {
    if (fault) fault.textContent = `${update.error}.`;
  } else if (update.dialog) {
    showDialog(update.dialog);
  } else if (fromDialog) {
    dialog.close();
  }
}

/**
 * Shows a remark for a few seconds; with none, it clears the last.
 * @param {string} [text]
 */
export function toast(text) {
  clearTimeout(toastTimer);
  fixture("toast").textContent = text ? `${text}.` : "";
  if (text) toastTimer = setTimeout(toast, toastTime);
}

/** @param {string} html */
function showDialog(html) {
  dialog.innerHTML = html;
  markPresets();
  if (dialog.open) all(".tabs [aria-pressed=true], [data-close]", dialog).at(-1)?.focus();
  else dialog.showModal();
}

// A dialog about one game must not act on another that the terminal or another tab has brought up.
export function closeStaleDialog() {
  const [about] = all("[data-game]", dialog);
  if (about && about.dataset.game !== document.getElementById("game")?.dataset.name) dialog.close();
}

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  const query = new URLSearchParams({ form: form.dataset.form ?? "" });
  for (const [name, value] of new FormData(form)) query.append(name, String(value));
  return query;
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
  const [preset, step] = [around(event, "[data-fill]"), around(event, "[data-step]")];
  for (const { input, value } of preset ? fillsOf(preset) : []) input.value = value;
  step?.parentElement?.querySelector("input")?.stepUp(Number(step.dataset.step));
  if (around(event, "[data-close]")) dialog.close();
  markPresets();
});

dialog.addEventListener("input", markPresets);

dialog.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.files?.length) {
    playPicture(target.files[0]);
    target.value = "";
  }
});

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  request(fieldsOf(/** @type {HTMLFormElement} */ (event.target)));
});
