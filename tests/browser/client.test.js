/** The client's pure logic, against games from the real engine. test_client.py plays them and runs this. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { reasonFor } from "../../games/static/table/client/reasons.js";
import { cardsOf } from "../../clients/js/src/rules.js";
import { predict } from "../../games/static/table/client/predict.js";

const { games, problems } = JSON.parse(readFileSync(process.env.GAMES, "utf8"));

test("a predicted move gives the server's table, but for a card that was hidden", () => {
  const predicted = new Set();
  for (const { events, after } of games) {
    for (const [index, { type, seat, move }] of events.entries()) {
      if (type !== "move") continue;
      const { rules, round } = after[index - 1];
      // As the table sends it: a play may leave the pile to the server.
      const sent = move.type === "play" ? { type: "play", card: move.card } : move;
      const [guess, truth] = [predict(rules, round, seat, sent), after[index].round];
      const real = cardsOf(truth, seat);
      const { stack_top, discard_top, ...rest } = cardsOf(guess, seat);
      const filled = { ...rest, stack_top: stack_top ?? real.stack_top, discard_top: discard_top ?? real.discard_top };
      assert.deepEqual([guess.piles, filled], [truth.piles, real], JSON.stringify(move));
      predicted.add(move.type);
    }
  }
  assert.equal(predicted.size, 7);
});

test("no problem is put to a player in the API's words", () => {
  for (const problem of problems) assert.doesNotMatch(reasonFor(problem), /`|\/\w|_|\bkey\b|did not work/, problem.code);
});
