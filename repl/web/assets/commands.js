// What buttons and forms do. A button's data-send is its command line, data-then one to follow it,
// and data-dialog the dialog that the shell then draws. With data-submit, it sends the fields round
// it as the form of that name. A form's data-shows is the dialog for its answer.

import { boards } from "./boards.js";
import { currentTarget, dialog, showDialog } from "./dialog.js";
import { byID } from "./dom.js";
import { send } from "./link.js";

/**
 * @typedef {object} Extras
 * @property {File[]} [files] go with the request
 * @property {boolean} [stays] the dialog stays open after it
 */

const toastTime = 4000;
let toastTimer = 0;

/** @type {Set<string>} The presses that the shell has yet to answer. */
const unanswered = new Set();

/** The request whose command has asked a question. It is sent again with the answer. */
let asking = { query: new URLSearchParams(), files: /** @type {File[]} */ ([]) };

/** @param {string} line */
export function command(line) {
  request(new URLSearchParams({ line }));
}

/** @param {HTMLElement} button */
export async function press(button) {
  const { send: line = "", then, dialog: name, submit, repeats } = button.dataset;
  if (boards.some((board) => board.takeCommand?.(line))) return;
  const form = button.closest("form");
  const query = submit && form ? fieldsOf(form) : new URLSearchParams();
  if (submit) query.set("form", submit);
  if (line) query.append("line", line);
  if (then) query.append("line", then);
  if (name) query.set("dialog", name);
  else query.delete("dialog");
  const extras = { stays: button.hasAttribute("data-stays") };
  await (repeats === undefined ? requestOnce(query, extras) : request(query, extras));
}

/**
 * Sends files, with a form or with just the name of one.
 * @param {HTMLFormElement | string} form
 * @param {File[]} files
 */
export function upload(form, files) {
  const query = typeof form === "string" ? new URLSearchParams({ form }) : fieldsOf(form);
  // A browser would write these characters as escapes in the body, where the name would then differ.
  const named = files.map((file) => {
    const plain = file.name.replace(/["\\\r\n]/g, "'");
    // Files from different folders may have one name, and the command knows a file by nothing else.
    let name = plain;
    for (let copy = 2; query.has("file", name); copy++) name = plain.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    query.append("file", name);
    return new File([file], name);
  });
  requestOnce(query, { files: named });
}

/**
 * Pressing again because the answer is slow must not do the thing twice.
 * @param {URLSearchParams} query
 * @param {Extras} [extras]
 */
async function requestOnce(query, extras) {
  const key = String(query);
  if (unanswered.has(key)) return;
  unanswered.add(key);
  await request(query, extras);
  unanswered.delete(key);
}

/**
 * @param {URLSearchParams} query
 * @param {Extras} [extras]
 */
async function request(query, { files = [], stays = false } = {}) {
  const closesDialog = dialog.open && !stays;
  const target = currentTarget();
  query.set("player", target.player);
  query.set("serial", target.serial);
  toast();
  const update = await send(query, files);
  for (const { name, address } of update.downloads ?? []) Object.assign(document.createElement("a"), { download: name, href: address }).click();
  if (update.asks) asking = { query, files };
  const fault = dialog.open && dialog.querySelector(".fault");
  if (update.error && fault) fault.textContent = `${update.error}.`;
  else if (update.error) toast(update.error);
  else if (update.dialog) showDialog(update.dialog, target);
  else if (closesDialog) dialog.close();
}

/**
 * Shows a remark for a few seconds; with none, it clears the last.
 * @param {string} [text]
 */
export function toast(text) {
  clearTimeout(toastTimer);
  byID("toast").textContent = text ? `${text}.` : "";
  if (text) toastTimer = setTimeout(toast, toastTime);
}

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  const query = new URLSearchParams();
  if (form.dataset.form) query.set("form", form.dataset.form);
  if (form.dataset.shows) query.set("dialog", form.dataset.shows);
  for (const [name, value] of new FormData(form)) query.append(name, String(value));
  return query;
}

dialog.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.form && target.files?.length) {
    upload(target.form, [...target.files]);
    target.value = "";
  } else if (target instanceof Element) {
    // A form marked data-live is sent at every change.
    const form = target.closest("form[data-live]");
    if (form instanceof HTMLFormElement) form.requestSubmit();
  }
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  // A pasted text goes as a file, since it may be longer than a command.
  const pasted = form.querySelector("textarea");
  if (form.hasAttribute("data-answers")) requestOnce(new URLSearchParams([...asking.query, ...fieldsOf(form)]), { files: asking.files });
  else if (pasted) upload(form, [new File([pasted.value], "pasted.txt")]);
  else requestOnce(fieldsOf(form));
  if (!dialog.contains(form)) form.reset();
});
