// Building the page. Strings only ever become text nodes.

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * Returns a new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function el(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @type {(className: string, onclick: () => void, ...children: (Node | string)[]) => HTMLButtonElement} */
export const button = (className, onclick, ...children) =>
  Object.assign(el("button", className, ...children), { onclick });

/** Says something above whatever is shown, or with "" takes that away. @type {(text: string, bad?: boolean) => void} */
export function say(text, bad = false) {
  byId("said").textContent = text;
  byId("notice").className = text ? (bad ? "shown bad" : "shown") : "";
}
