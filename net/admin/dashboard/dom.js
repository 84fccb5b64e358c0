// Everything from the server reaches the page through these, as text.

/** @typedef {Node | string | null | false} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children */
const nodesOf = (children) =>
  children.flatMap((child) => (child ? [typeof child === 'string' ? new Text(child) : child] : []));

/**
 * @param {string} tag
 * @param {Record<string, string | false | undefined>} [attributes]
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) setAttribute(made, name, value);
  }
  made.append(...nodesOf(children));
  return made;
}

/** @param {HTMLElement} target @param {string} name @param {string} value */
function setAttribute(target, name, value) {
  // The security policy forbids a style as an attribute.
  if (name === 'style') target.style.cssText = value;
  else target.setAttribute(name, value);
}

/** @param {ChildNode} shown @param {Node} wanted */
function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement) || shown.tagName !== wanted.tagName) {
    shown.replaceWith(wanted);
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) setAttribute(shown, name, value);
  show(shown, ...wanted.childNodes);
}

/**
 * Changes only what differs, so that focus, scrolling and a click under way survive each refresh.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const wanted = nodesOf(children);
  const shown = [...parent.childNodes];
  shown.forEach((node, index) => (index < wanted.length ? patch(node, wanted[index]) : node.remove()));
  parent.append(...wanted.slice(shown.length));
}

/** Hides the element if there is no text. @param {string} id @param {string | null | false} text */
export function showNotice(id, text) {
  byId(id).hidden = !text;
  show(byId(id), text);
}
