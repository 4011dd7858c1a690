// Keeps the page's address and its state in step.

import { firstState, fromFragment, toFragment } from "./state.js";

/** @import { Panel, Scene, Update } from "./types.js" */

/** @type {(scene: Scene, update: Update) => Panel} */
export function address(scene, update) {
  let wanted = toFragment(scene, firstState(scene, location.hash));
  let written = wanted;
  let playing = false;
  let resting = 0;
  let overlaid = false;

  // Browsers limit how often the address may change, so a rest follows each change.
  function write() {
    clearTimeout(resting);
    resting = 0;
    if (wanted === written) return;
    written = wanted;
    history.replaceState(null, "", wanted);
    resting = setTimeout(write, playing ? 1000 : 350);
  }

  // This comes with the new address. Until hashchange, which comes later, a write could undo Back.
  addEventListener("popstate", () => {
    wanted = written = toFragment(scene, firstState(scene, location.hash));
    overlaid = false;
    update({ ...fromFragment(scene, location.hash), playing: false });
  });

  return (state) => {
    const paused = playing && !state.playing;
    playing = state.playing;
    if (overlaid && !state.overlay) { // so that Back leads to the overlay again
      write();
      history.pushState(null, "", wanted);
    }
    overlaid = Boolean(state.overlay);
    wanted = toFragment(scene, state);
    if (paused || !resting) write();
  };
}
