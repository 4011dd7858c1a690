// The page of one match in a library. Sent on its own, it has the ground of its own match and no way back.

import { byId } from "./dom.js";
import { prepare } from "./load.js";
import { loadData } from "./site.js";
import { ownScene, show } from "./start.js";

/** @import { Ground } from "./types.js" */

show(async () => {
  const scene = await ownScene();
  /** @type {?Ground} */
  const ground = await loadData(`maps/${scene.mapKey}`, "../").catch(() => null);
  if (ground) Object.assign(byId("home"), { href: "../index.html", hidden: false });
  return prepare({ ...scene, ...ground });
});
