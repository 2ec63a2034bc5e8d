// Slips of the hand that must cost nothing: a double click, a held Enter, a picture dragged by
// accident, and Enter on a button that was last pressed with the mouse.

import { closest, swallow } from "./dom.js";

const pressable = "button, [data-send]";
const doubleClickTime = 280; // milliseconds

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

// A double click presses a button once, and never what has turned up in its place. The browser counts
// any run of clicks on one spot as it does a double click, so only the pace tells them apart. Buttons that
// people press in the quickest runs, such as Undo, are marked data-repeats and take every click.
function ignoreSecondClicks() {
  /** @type {HTMLElement | null} */
  let pressed = null;
  let pressedAt = 0;
  let unwanted = false;

  /** @param {MouseEvent} event */
  const isUnwanted = (event) => {
    if (!pressed || event.detail < 2) return false;
    const replaced = pressed.getClientRects().length === 0 || pressed.closest("dialog") !== closest(event, "dialog");
    if (replaced) return event.detail === 2 || !closest(event, "[data-repeats]");
    return pressed === closest(event, pressable) && !pressed.hasAttribute("data-repeats") && event.timeStamp - pressedAt < doubleClickTime;
  };

  /** @param {MouseEvent} event */
  const press = (event) => {
    unwanted = isUnwanted(event);
    if (unwanted) return swallow(event);
    pressed = closest(event, pressable);
    pressedAt = event.timeStamp;
  };

  addEventListener("mousedown", press, true);
  addEventListener("click", (event) => unwanted && event.detail > 1 && swallow(event), true);
}
