/** Run by test_agreement.py, which sends what the engine and the server say. */

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { applyEvent, fittingPiles, legalMoves } from "ligretto-client";
import { withMoves } from "../../clients/js/src/view.js";

const { cases, events, games } = await json(process.stdin);
for (const { game, unanswered, view, legal, fitting } of cases) {
  const shown = withMoves(game, unanswered);
  assert.deepEqual(shown.round, view);
  assert.deepEqual([legalMoves(shown), fittingPiles(shown, fitting[0])], [legal, fitting[1]]);
}
for (const [index, event] of events.entries())
  assert.deepEqual(applyEvent(games[index], event), games[index + 1]);
