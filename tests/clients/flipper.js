/** Run by test_live.py, as flipper.py is: it uses each of the kit's names. */

import assert from "node:assert/strict";
import { Ligretto } from "ligretto-client";

const [url, token, id] = process.argv.slice(2);
const server = new Ligretto(url, token);
const codeOf = (work) => work.catch(({ status, code }) => [status, code]);
async function all(source) {
  const found = [];
  for await (const each of source) found.push(each);
  return found;
}
async function first(source, isIt = () => true) {
  for await (const each of source) if (isIt(each)) return each;
}
const seqs = (events) => events.map(({ seq }) => seq);

const table = server.follow(id);
await first(table);
await server.request("POST", `${table.path}/start`);
await first(table, (game) => game.round);
const made = [];
// It flips until the test closes its standard input.
process.stdin.resume();
// The test uses up this seat's allowance too, so a move may be put off and overtaken.
const overtaken = ({ code }) => assert.match(code, /rate_limited|unavailable/);
while (!process.stdin.readableEnded) {
  const three = [1, 2, 3].map(() => table.move({ type: "flip" }).catch(overtaken));
  made.push(...(await Promise.all(three)).filter(Boolean));
}
const refusals = [await codeOf(table.move({ type: "call" }))];
await server.request("POST", `${table.path}/leave`);
const events = await all(table.events());
const [last] = await all(table);
refusals.push(await codeOf(first(server.follow("missing"))));
refusals.push(await codeOf(first(new Ligretto(url, "lig_dead").notices())));
const listed = await all(server.pages(`${table.path}/rounds/1/moves?limit=7`));
const paged = seqs(await all(server.pages(`${table.path}/events?limit=7`)));
assert.deepEqual(paged, [...Array(last.seq + 1).keys()].slice(1));
const told = (await first(server.notices(0))).type;
console.log(JSON.stringify([seqs(made), seqs(listed), seqs(events), last, refusals, told]));
