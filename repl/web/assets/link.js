// The link to the shell: commands go out in order, and news comes in.

import { byID } from "./dom.js";

/**
 * @typedef {object} Update
 * @property {number} version
 * @property {string} [title]
 * @property {string} [screen]
 * @property {string} [style]
 * @property {string} [dialog]
 * @property {{name: string, address: string}[]} [downloads]
 * @property {boolean} [asks] the dialog is a question of the command
 * @property {string} [error]
 * @property {boolean} [gone]
 *
 * @typedef {{query: URLSearchParams, files: File[], done: (update: Update) => void}} QueuedRequest
 */

// In milliseconds.
const delays = { busy: 400, progress: 150, news: 12, crowded: 120, hidden: 1000, retry: 300 };

const tab = byID("screen").dataset.tab ?? "";
const busy = /** @type {HTMLDialogElement} */ (byID("busy"));
const gone = /** @type {HTMLDialogElement} */ (byID("gone"));

/** @type {QueuedRequest[]} The first is under way. */
const queue = [];
let version = Number(byID("screen").dataset.version);
let ended = false;
/** @type {(update: Update) => void} */
let draw = () => {};
/** @type {(error: string) => void} */
let complain = () => {};

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal] ends it early
 */
function sleep(milliseconds, signal) {
  return new Promise((wake) => {
    setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/**
 * Starts listening for what the terminal and other tabs do.
 * @param {(update: Update) => void} drawer
 * @param {(error: string) => void} complainer is told if the news could not be drawn
 */
export function connect(drawer, complainer) {
  draw = drawer;
  complain = complainer;
  byID("cancel").addEventListener("click", cancel);
  busy.addEventListener("cancel", cancel);
  // A browser lets a second Escape close any dialog, so the notice opens itself again.
  gone.addEventListener("close", sayGone);
  addEventListener("pagehide", leave);
  // A page that Back has brought out of the browser's cache has said that it left, so it starts afresh.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  listen();
}

/**
 * Sends a request once all those before it are answered.
 * @param {URLSearchParams} query
 * @param {File[]} files
 * @returns {Promise<Update>}
 */
export function send(query, files) {
  return new Promise((done) => {
    if (queue.push({ query, files, done }) === 1) sendQueued();
  });
}

async function sendQueued() {
  document.body.setAttribute("data-sending", "");
  while (queue.length > 0) {
    const queued = queue[0];
    const progressTimer = setTimeout(showProgress, delays.busy, queued);
    /** @type {Update} */
    const update = await post("command", queued.query, queued.files)
      .then((response) => response.json())
      .catch(async () => {
        // A closing tab drops its request just before leave runs. The next must not start, or leave's could overtake it.
        await sleep(delays.retry);
        return { version: 0, error: "That did not reach the shell" };
      });
    clearTimeout(progressTimer);
    busy.close();
    accept(update);
    queue.shift();
    queued.done(update);
  }
  document.body.removeAttribute("data-sending");
}

/**
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {File[]} [files]
 */
function post(path, query, files = []) {
  const body = files.length > 0 ? new FormData() : null;
  for (const file of files) body?.append("file", file);
  query.set("tab", tab);
  // Under the page's own policy of no referrer, some browsers would hide the origin too.
  return fetch(`${path}?${query}`, { method: "POST", body, keepalive: !body, referrerPolicy: "same-origin" });
}

// A tab that closes sends all its waiting clicks at once, for the game of the first, and says that it has gone.
function leave() {
  const waiting = queue.splice(1).map(({ query }) => query).filter((query) => query.has("line"));
  const last = new URLSearchParams({ player: waiting[0]?.get("player") ?? "", serial: waiting[0]?.get("serial") ?? "" });
  for (const query of waiting) {
    if (query.get("serial") !== last.get("serial")) break;
    for (const line of query.getAll("line")) last.append("line", line);
  }
  if (last.has("line")) post("command", last);
  post("leave", new URLSearchParams());
}

function cancel() {
  post("cancel", new URLSearchParams());
}

/** @param {QueuedRequest} queued */
async function showProgress(queued) {
  const bar = byID("busy-bar");
  while (queue[0] === queued) {
    const progress = await fetch("progress").then(
      (response) => response.json(),
      () => null,
    );
    if (!progress || queue[0] !== queued) return;
    byID("busy-note").textContent = `${progress.note}…`;
    if (progress.fraction < 0) bar.removeAttribute("value");
    else bar.setAttribute("value", progress.fraction);
    // It leaves the board open to further clicks, but only a modal dialog can be reached over another.
    if (document.querySelector(":modal") && !busy.open) busy.showModal();
    else busy.open = true;
    await sleep(delays.progress);
  }
}

/** @param {Update} update */
function accept(update) {
  if (update.gone) {
    ended = true;
    sayGone();
  } else if (update.version >= version) {
    version = update.version;
    if (update.screen) draw(update);
  }
}

function sayGone() {
  byID("screen").querySelector("#clock")?.removeAttribute("data-running");
  if (!gone.open) gone.showModal();
}

// A hidden tab only looks in now and then, and so holds none of the browser's few connections.
async function listen() {
  let poll = new AbortController();
  document.addEventListener("visibilitychange", () => poll.abort());
  for (let failures = 0; !ended; poll = new AbortController()) {
    const { signal } = poll;
    try {
      const response = await fetch(`news?after=${version}&tab=${tab}${document.hidden ? "" : "&wait"}`, { signal });
      const isNews = response.status !== 204;
      if (isNews) {
        const news = await response.json();
        accept(news);
        if (news.error) complain(news.error);
      }
      if (failures > 1) location.reload();
      failures = 0;
      await sleep(document.hidden ? delays.hidden : isNews ? delays.news : delays.crowded, signal);
    } catch {
      if (!signal.aborted && ++failures > 1) sayGone();
      await sleep(delays.retry * failures, signal);
    }
  }
}
