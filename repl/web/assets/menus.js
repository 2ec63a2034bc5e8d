// The menu bar. A menu is open while its button is aria-expanded.

import { all, around } from "./dom.js";

const titles = () => all("[aria-haspopup=menu]");
const openTitle = () => titles().find((title) => title.ariaExpanded === "true");

/** @param {HTMLElement | null} [wanted] the title of the one menu to leave open */
export function openMenu(wanted) {
  for (const title of titles()) title.ariaExpanded = String(title === wanted);
  wanted?.focus();
}

/** @param {MouseEvent} event */
export function clickMenus(event) {
  const [title, wasOpen] = [around(event, "[aria-haspopup=menu]"), openTitle()];
  if (around(event, "[role=menu]")) wasOpen?.focus();
  if (title || wasOpen) openMenu(title === wasOpen ? null : title);
}

/**
 * Returns the neighbour of an item, going round at the ends.
 * @param {HTMLElement[]} items
 * @param {Element | null} item
 * @param {boolean} forward
 */
function next(items, item, forward) {
  const at = items.indexOf(/** @type {HTMLElement} */ (item));
  return forward ? items[(at + 1) % items.length] : items.at(Math.max(at, 0) - 1);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the menus took the key
 */
export function keyMenus(event) {
  const title = openTitle();
  if (!title) return false;
  switch (event.key) {
    case "ArrowDown":
    case "ArrowUp":
      next(all("[aria-expanded=true] + * button:enabled"), document.activeElement, event.key === "ArrowDown")?.focus();
      return true;
    case "ArrowRight":
    case "ArrowLeft":
      openMenu(next(titles(), title, event.key === "ArrowRight"));
      return true;
    case "Escape":
    case "Tab":
      openMenu();
      title.focus();
      return event.key === "Escape";
  }
  return false;
}
