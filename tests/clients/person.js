/** Run by test_playing.py, as person.py is: what a client for a person needs of the kit. */

import assert from "node:assert/strict";
import { fittingPiles, Ligretto } from "ligretto-client";

const [url, token, rivalsToken, id, redirecting] = process.argv.slice(2);
const [server, rival] = [token, rivalsToken].map((each) => new Ligretto(url, each));
async function all(source) {
  const found = [];
  for await (const each of source) found.push(each);
  return found;
}
async function first(source, isIt) {
  for await (const each of source) if (isIt(each)) return each;
}

const table = server.follow(id);
assert.equal(table.state, "connecting");
await first(table.changes(), () => table.presence.seats.some(({ connected }) => connected));
assert.equal(table.state, "live");
assert.ok(Math.abs(table.now() - Date.now()) < 30_000);

// The view shows three moves at once, and takes back the one that is refused.
const moves = ["R1", "R2", "R9"].map((card) => table.move({ type: "play", card }));
assert.deepEqual(table.view.round.piles, [{ pile: 0, top: "R2", turned: false }]);
assert.deepEqual([table.game.round.piles, fittingPiles(table.view, "R3")], [[], [0]]);
const [one, two, { reason }] = await Promise.allSettled(moves);
assert.deepEqual([one.value.move.card, two.value.move.card], ["R1", "R2"]);
assert.deepEqual([reason.status, reason.code], [409, "card_not_available"]);
assert.deepEqual([table.view, table.unanswered], [table.game, []]);

// More than the server takes at once are all made, in order.
const flips = await Promise.all(Array.from({ length: 80 }, () => table.move({ type: "flip" })));
for (const [index, { seq }] of flips.entries()) assert.equal(seq, flips[0].seq + index);

await server.request("POST", `${table.path}/rounds/1/abort-vote`);
await rival.request("POST", `${table.path}/rounds/1/abort-vote`);
await rival.request("POST", `${table.path}/messages`, { text: "Again?" });
await rival.request("POST", `${table.path}/rematch`);
await first(table.events({ untilClosed: true }), ({ type }) => type === "rematch_opened");
assert.equal((await all(table.events())).at(-1).type, "game_ended");
const { games } = await first(server.stream("/lobby/stream"), (frame) => frame.games);
assert.ok(games.some((game) => game.id === table.game.rematch));
table.close();
assert.ok((await all(table.events({ untilClosed: true }))).some(({ type }) => type === "message"));
assert.deepEqual([table.state, (await all(table.changes())).length], ["closed", 1]);

const moved = new Ligretto(redirecting).request("POST", "/games");
await assert.rejects(moved, ({ detail }) => detail.includes(`redirects to ${url}.`));
