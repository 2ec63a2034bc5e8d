// Finding elements, and changing the page to match what the shell has drawn.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Returns an element that the page always has.
 * @param {string} id
 */
export function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns the nearest element of a kind around the place of an event.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Tells a screen reader of a change that it would not notice.
 * @param {string} text
 */
export function announce(text) {
  byID("announcement").replaceChildren(text);
}

/**
 * Keeps an event from the browser and from all later listeners.
 * @param {Event} event
 */
export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Changes only what differs, so that focus, scrolling and a click under way all survive.
 * @param {HTMLElement} root
 * @param {string} html
 * @param {Node} [kept] is left as it is
 */
export function morph(root, html, kept) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  morphChildren(root, parsed.content, kept);
}

/**
 * @param {Node} parent
 * @param {Node} model
 * @param {Node} [kept]
 */
function morphChildren(parent, model, kept) {
  const olds = [...parent.childNodes];
  const news = [...model.childNodes];
  news.forEach((wanted, i) => {
    const old = olds[i];
    if (!old) {
      parent.appendChild(wanted);
    } else if (old === kept || old.isEqualNode(wanted)) {
      return;
    } else if (old instanceof Element && wanted instanceof Element && old.tagName === wanted.tagName && old.id === wanted.id) {
      morphAttributes(old, wanted);
      morphChildren(old, wanted, kept);
    } else {
      old.replaceWith(wanted);
    }
  });
  for (const spare of olds.slice(news.length)) spare.remove();
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function morphAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    // Which menu is open is the page's own business.
    if (!model.hasAttribute(name) && name !== "aria-expanded") element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
