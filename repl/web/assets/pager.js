// A message starts at its first line. One that does not fit its frame is read a page at a time, or scrolled.

import { closest } from "./dom.js";

const message = () => document.querySelector("#said #message");

export function showPager() {
  const text = message();
  const pager = document.getElementById("pager");
  if (!text || !pager) return;
  // The message would have the pager's room too if there were none.
  document.body.classList.toggle("paged", text.scrollHeight > text.clientHeight + pager.offsetHeight + 1);
  document.getElementById("earlier")?.setAttribute("aria-disabled", String(text.scrollTop < 1));
  document.getElementById("more")?.setAttribute("aria-disabled", String(!hasMore()));
}

export function showFirstPage() {
  message()?.scrollTo(0, 0);
  showPager();
}

export function hasMore() {
  const text = message();
  return text !== null && text.scrollHeight - text.scrollTop > text.clientHeight + 2;
}

/** Returns about how many letters of the message are in sight. */
export function lettersOnPage() {
  const text = message();
  return text?.textContent ? (text.textContent.length * text.clientHeight) / text.scrollHeight : 0;
}

/**
 * The paragraph that the frame's edge cuts is the first of the next page, or the last of the one before.
 * @param {1 | -1} direction
 */
export function turnPage(direction) {
  const text = message();
  if (!text) return;
  const frame = text.getBoundingClientRect();
  const margin = Number.parseFloat(getComputedStyle(text).rowGap);
  const boxes = [...text.children].map((paragraph) => paragraph.getBoundingClientRect());
  const cut = direction > 0 ? boxes.find(({ bottom }) => bottom > frame.bottom) : boxes.findLast(({ top }) => top < frame.top);
  const distance = cut ? (direction > 0 ? cut.top - frame.top : frame.bottom - cut.bottom) - margin : frame.height;
  // A paragraph may be longer than a page.
  text.scrollBy(0, direction * (distance > margin ? distance : frame.height * 0.7));
  showPager();
}

document.addEventListener("click", (event) => {
  if (closest(event, "#more")) turnPage(1);
  if (closest(event, "#earlier")) turnPage(-1);
});

document.addEventListener("scroll", (event) => closest(event, "#message") && showPager(), true);
addEventListener("resize", showPager);
