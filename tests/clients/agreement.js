/** Run by test_agreement.py, which sends what the engine and the server say. */

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { applyEvent, legalMoves } from "ligretto-client";

const { positions, events, games } = await json(process.stdin);
for (const [game, moves] of positions) assert.deepEqual(legalMoves(game), moves);
for (const [index, event] of events.entries())
  assert.deepEqual(applyEvent(games[index], event), games[index + 1]);
