// Shows a match's page in a frame, and gives it this page's address and history in place of its own.
// The address is the viewer's with the match in front: #match=KEY&round=5&t=45.3

import { byId, el } from "./dom.js";

/** Returns the match in the address, and the fragment that is the viewer's. */
export function addressed() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const key = parts.get("match") ?? "";
  parts.delete("match");
  return { key, fragment: `#${parts}` };
}

/** @type {(key: string, fragment?: string) => string} */
export const addressOf = (key, fragment = "#") =>
  `#${[new URLSearchParams({ match: key }), fragment.slice(1)].filter(Boolean).join("&")}`;

export class Frame {
  #element = el("iframe", "");
  #removed = false;
  /** Takes the viewer to the moment in the address. */
  follow = () => {};

  /**
   * @param {string} key
   * @param {Blob} page
   * @param {(inner: Window) => void} loaded
   */
  constructor(key, page, loaded) {
    this.key = key;
    this.page = page;
    this.#element.title = "The match";
    this.#element.addEventListener("load", () => {
      const inner = /** @type {Window} */ (this.#element.contentWindow);
      this.#shareHistory(inner);
      this.follow();
      loaded(inner);
      this.focus();
    }, { once: true });
    // Under a blob: address, the frame would be closed to a page that was opened from disk.
    page.text().then((srcdoc) => this.#removed || byId("viewer").append(Object.assign(this.#element, { srcdoc })));
  }

  /** Entries of the frame's own would outlive it, and Back would then seem to do nothing. @param {Window} inner */
  #shareHistory(inner) {
    const setInner = inner.history.replaceState.bind(inner.history, null, "");
    for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
      inner.history[method] = (_state, _title, fragment) => {
        if (addressed().key === this.key) history[method](null, "", addressOf(this.key, String(fragment)));
      };
    }
    inner.addEventListener("popstate", (event) => event.isTrusted && event.stopImmediatePropagation(), true);
    this.follow = () => {
      setInner(`about:srcdoc${addressed().fragment}`);
      inner.dispatchEvent(new PopStateEvent("popstate"));
    };
  }

  /** Gives the keys to the viewer. */
  focus() {
    this.#element.contentWindow?.focus();
  }

  remove() {
    this.#removed = true;
    this.#element.remove();
  }
}
