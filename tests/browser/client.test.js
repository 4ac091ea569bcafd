/** The browser's words for every problem. test_client.py runs this. */

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { reasonFor } from "../../games/static/table/client/reasons.js";

for (const problem of await json(process.stdin))
  assert.doesNotMatch(reasonFor(problem), /`|\/\w|_|\bkey\b|did not work/, problem.code);
