// The page of one match, which has all that it needs.

import { prepare } from "./load.js";
import { ownScene, show } from "./start.js";

show(async () => prepare(await ownScene()));
