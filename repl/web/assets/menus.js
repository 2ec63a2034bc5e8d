// The menu bar. A menu is open while its title is aria-expanded. While one is open, or a title has
// the focus, the menus take every key, and a click elsewhere only closes them.

import { all, closest, swallow } from "./dom.js";

const titles = () => all("[aria-haspopup=menu]");
const openTitle = () => titles().find((title) => title.ariaExpanded === "true");
const items = () => all("[aria-expanded=true] + * button:enabled");

let dismissing = false; // The press under way has closed a menu.

export function startMenus() {
  addEventListener("mousedown", pressOutside, true);
  addEventListener("click", click, true);
  addEventListener("keydown", takeKey, true);
  open(null);
}

/** @param {HTMLElement | null} wanted the title of the one menu to leave open */
function open(wanted) {
  for (const title of titles()) title.ariaExpanded = String(title === wanted);
  wanted?.focus();
}

// Leaving the menus gives the keys back to the board.
function leave() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  open(null);
}

/** @param {MouseEvent} event */
function pressOutside(event) {
  dismissing = Boolean(openTitle()) && !closest(event, ".menu");
  if (!dismissing) return;
  leave();
  swallow(event);
}

/** @param {MouseEvent} event */
function click(event) {
  const title = closest(event, "[aria-haspopup=menu]");
  if (dismissing && event.detail > 0) swallow(event);
  else if (title && title !== openTitle()) open(title);
  else if (title || closest(event, "[role=menu] button")) leave();
}

/**
 * Returns the neighbour of an item, going round at the ends.
 * @param {HTMLElement[]} list
 * @param {Element | null} item
 * @param {boolean} forward
 */
function next(list, item, forward) {
  const at = list.indexOf(/** @type {HTMLElement} */ (item));
  return forward ? list[(at + 1) % list.length] : list.at(Math.max(at, 0) - 1);
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const opened = openTitle();
  const title = opened ?? closest(event, "[aria-haspopup=menu]");
  if (!title || event.ctrlKey || event.metaKey || event.altKey) return;
  event.stopPropagation();
  const { key } = event;
  if (key === "ArrowDown" || key === "ArrowUp") {
    if (!opened) open(title);
    next(items(), document.activeElement, key === "ArrowDown")?.focus();
  } else if (key === "ArrowRight" || key === "ArrowLeft") {
    const neighbour = next(titles(), title, key === "ArrowRight") ?? title;
    if (opened) open(neighbour);
    else neighbour.focus();
  } else if (key === "Home" || key === "End") {
    next(items(), null, key === "Home")?.focus();
  } else if (key === "Escape") {
    leave();
  } else if (key === "Tab") {
    open(null);
    title.focus();
    return;
  } else if (/^\S$/.test(key)) {
    const matching = items().filter((item) => item.textContent?.toLowerCase().startsWith(key.toLowerCase()));
    next(matching, document.activeElement, true)?.focus();
  } else {
    return; // Enter and space press what has the focus.
  }
  event.preventDefault();
}
