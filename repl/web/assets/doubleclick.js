// A double click on a button that goes away, or opens a dialog, must not press what turns up in its place.

import { around } from "./dom.js";

export function ignoreStrayClicks() {
  /** @type {HTMLElement | null} */
  let first = null;
  let stray = false;

  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (!stray || event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {MouseEvent} event */
  const judge = (event) => {
    stray = first !== null && (!first.checkVisibility() || first.closest("dialog") !== around(event, "dialog"));
    first = around(event, "button");
    ignore(event);
  };

  addEventListener("mousedown", judge, true);
  addEventListener("click", ignore, true);
}
