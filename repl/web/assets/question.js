// A command's question. It stands over any open dialog, so that what was typed there is not lost.

import { byID, closest } from "./dom.js";

const box = /** @type {HTMLDialogElement} */ (byID("question"));

/**
 * @param {string} html
 * @param {(answer: string) => void} answered is not called if the player closes the question
 */
export function ask(html, answered) {
  box.innerHTML = html;
  box.showModal();
  box.querySelector("form")?.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    box.close();
    answered(String(new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter).get("answer")));
  });
}

box.addEventListener("click", (event) => closest(event, "[data-close]") && box.close());
