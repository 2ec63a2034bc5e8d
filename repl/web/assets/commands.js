// What buttons and forms do. A button's data-send is its command line, data-then one to follow it,
// and data-dialog the dialog that the shell then draws. With data-submit, it sends the fields round
// it as the form of that name. A form's data-shows is the dialog for its answer.

import { boards, finishMoves } from "./boards.js";
import { currentTarget, dialog, refreshDialog, showDialog } from "./dialog.js";
import { byID } from "./dom.js";
import { send } from "./link.js";
import { ask } from "./question.js";

/**
 * @typedef {object} Extras
 * @property {File[]} [files] go with the request
 * @property {boolean} [stays] the dialog stays open after it
 * @property {HTMLFormElement} [live] the form that sends it at every change, and whose dialog the answer refreshes
 * @property {import("./target.js").Target} [target] by default, that of a button pressed now
 */

const toastTime = 4000;
let toastTimer = 0;

/** @type {string | null} The latest press, until the shell has answered it. */
let unanswered = null;

/** @param {string} line */
export function command(line) {
  return request(new URLSearchParams({ line }));
}

/** @param {HTMLElement} button */
export async function press(button) {
  const { send: line = "", then, dialog: name, submit, repeats } = button.dataset;
  if (boards.some((board) => board.takeCommand?.(line))) return;
  finishMoves();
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
  if (unanswered === key) return;
  unanswered = key;
  await request(query, extras);
  if (unanswered === key) unanswered = null;
}

/**
 * @param {URLSearchParams} query
 * @param {Extras} [extras]
 */
async function request(query, { files = [], stays = false, live, target = currentTarget() } = {}) {
  const closesDialog = dialog.open && !stays;
  query.set("player", target.player);
  query.set("serial", target.serial);
  toast();
  const update = await send(query, files);
  for (const { name, address } of update.downloads ?? []) Object.assign(document.createElement("a"), { download: name, href: address }).click();
  const fault = dialog.open && dialog.querySelector(".fault");
  if (update.error && fault) fault.textContent = `${update.error}.`;
  else if (update.error) toast(update.error);
  else if (update.asks) ask(update.dialog ?? "", (answer) => request(new URLSearchParams([...query, ["answer", answer]]), { files, stays, target }));
  else if (live) refreshDialog(update.dialog ?? "", live);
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
  for (const [name, value] of new FormData(form)) query.append(name, value instanceof File ? value.name : value);
  return query;
}

dialog.addEventListener("change", ({ target }) => {
  // Choosing files sends the form. A file field that has a name only waits to go along with them.
  if (target instanceof HTMLInputElement && target.form && target.files?.length && !target.name) {
    upload(target.form, [...new FormData(target.form).values(), ...target.files].filter((value) => value instanceof File).filter((file) => file.name));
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
  // A pasted text goes as a file, since it may be longer than a command. Messages call it by that file's name.
  const pasted = form.querySelector("textarea");
  if (pasted) upload(form, [new File([pasted.value], "your text")]);
  else requestOnce(fieldsOf(form), form.hasAttribute("data-live") ? { live: form } : {});
  if (!dialog.contains(form)) form.reset();
});
