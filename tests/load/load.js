/** One run of load on a server at a loopback address. Takes its options as JSON, and prints JSON. */

import { setTimeout as sleep } from "node:timers/promises";
import { keyMove } from "../../games/static/table/play/gestures.js";
import { ourTable, peerTable, SEATS } from "./clients.js";

const GAMES = 16;
const FLIP = { type: "flip" };
const options = JSON.parse(process.argv[2]);
const { seconds, warmUp, rate, play } = options;
if (new URL(options.url).hostname !== "127.0.0.1")
  throw new Error("Only for a server on loopback.");
setTimeout(() => process.exit(2), (seconds + 120) * 1000);

const delays = [];
let [began, ends, made, lost] = [Infinity, Infinity, 0, 0];
const isMeasured = (time) => time >= began && time < ends;

async function openTable() {
  const table = { acknowledged: [], sentAt: SEATS.map(() => []), wake: [] };
  const heard = (listener, seq, mover) => {
    if (seq !== table.cursors[listener] + 1) throw new Error(`Event ${seq} came out of order.`);
    table.cursors[listener] = seq;
    table.wake[listener]?.();
    if (rate && Math.min(...table.cursors) === seq) {
      const sentAt = table.sentAt[mover].shift();
      if (isMeasured(sentAt)) delays.push(performance.now() - sentAt);
    }
  };
  Object.assign(table, await (options.peer ? peerTable : ourTable)(options, heard));
  table.cursors = SEATS.map(() => table.seq);
  return table;
}

async function move(table, seat, chosen) {
  if (rate) table.sentAt[seat].push(performance.now());
  const { code, seq } = await table.move(seat, chosen);
  if (code && (play !== "real" || code === "unavailable")) throw new Error(`Refused: ${code}`);
  if (!code) table.acknowledged.push(seq);
  if (isMeasured(performance.now())) {
    made += !code;
    lost += code === "too_late";
  }
  return seq;
}

async function hears(table, seat, seq) {
  while (table.cursors[seat] < seq) {
    await new Promise((resolve) => {
      table.wake[seat] = resolve;
    });
  }
}

async function flipFlatOut(table, seat) {
  while (performance.now() < ends) await move(table, seat, FLIP);
}

/** Greedy, from what the seat's own socket has told it. */
async function playFlatOut(table, seat) {
  while (performance.now() < ends) {
    const { status, rules, round, seq } = table.views[seat];
    if (status === "finished") return;
    if (status === "scoring" && !round.confirmed.includes(seat)) {
      await hears(table, seat, (await table.confirm(seat)).seq ?? 0);
      continue;
    }
    const position = { rules, table: round, cards: round.cards[seat] };
    const chosen =
      status === "playing" && [..."lrs123df"].map((key) => keyMove(position, key)).find(Boolean);
    if (chosen) await hears(table, seat, await move(table, seat, chosen));
    else await Promise.race([hears(table, seat, seq + 1), sleep(200)]);
  }
}

/** Moves at random moments, whether or not earlier ones have been answered. */
async function flipAtRate(tables) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const moves = [];
  for (let due = performance.now(); due < ends; due += (Math.log(1 / random()) * 1000) / rate) {
    if (due > performance.now()) await sleep(due - performance.now());
    moves.push(
      move(tables[Math.floor(random() * GAMES)], Math.floor(random() * SEATS.length), FLIP),
    );
  }
  await Promise.all(moves);
}

const tables = [];
while (tables.length < GAMES) tables.push(await openTable());
began = performance.now() + warmUp * 1000;
ends = began + seconds * 1000;
const everySeat = (act) =>
  Promise.all(tables.flatMap((table) => SEATS.map((seat) => act(table, seat))));
await (rate ? flipAtRate(tables) : everySeat(play === "real" ? playFlatOut : flipFlatOut));
await everySeat((table, seat) =>
  hears(
    table,
    seat,
    table.acknowledged.reduce((a, b) => Math.max(a, b), 0),
  ),
);

delays.sort((a, b) => a - b);
const result = {
  rate: made / seconds,
  lost: lost / seconds,
  p50: delays[Math.floor(delays.length * 0.5)],
  p99: delays[Math.floor(delays.length * 0.99)],
  acknowledged: Object.fromEntries(tables.map((table) => [table.id, table.acknowledged])),
};
process.stdout.write(JSON.stringify(result), () => process.exit(0));
