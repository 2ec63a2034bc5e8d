// Slips of the hand that must cost nothing: a double click, a held Enter, a picture dragged by
// accident, and Enter on a button that was last pressed with the mouse.

import { closest, swallow } from "./dom.js";

const pressable = "button, [data-send]";

export function ignoreSlips() {
  ignoreSecondClicks();
  // A picture dragged from the page would come back as a dropped file.
  addEventListener("dragstart", (event) => event.target instanceof HTMLImageElement && event.preventDefault());
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && !closest(event, "[data-repeats]") && swallow(event), true);
  // The mouse does not give a button the focus, so a later Enter or space cannot press it again.
  addEventListener("mousedown", (event) => {
    if (!closest(event, "#screen button")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}

// A double click presses a button once, and never what has turned up in its place. Buttons that
// people press in quick runs, such as Undo, are marked data-repeats and take every click.
function ignoreSecondClicks() {
  /** @type {HTMLElement | null} */
  let first = null;
  let unwanted = false;

  /** @param {MouseEvent} event */
  const isUnwanted = (event) => {
    if (!first || event.detail < 2) return false;
    const replaced = first.getClientRects().length === 0 || first.closest("dialog") !== closest(event, "dialog");
    return replaced || (first === closest(event, pressable) && !first.hasAttribute("data-repeats"));
  };

  /** @param {MouseEvent} event */
  const press = (event) => {
    unwanted = isUnwanted(event);
    if (unwanted) swallow(event);
    else first = closest(event, pressable);
  };

  addEventListener("mousedown", press, true);
  addEventListener("click", (event) => unwanted && event.detail > 1 && swallow(event), true);
}
