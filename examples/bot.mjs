#!/usr/bin/env node
// A bot on the JavaScript kit. Needs Node.js 20 or later, and `npm install`.
//
//   node examples/bot.mjs http://127.0.0.1:8000             opens a game, and waits for one rival
//   node examples/bot.mjs http://127.0.0.1:8000/games/ID    joins a game by its link
//
// A second argument is the seconds between its moves.

import { setTimeout as sleep } from "node:timers/promises";
import { Ligretto, legalMoves, Refused } from "ligretto-client";

const link = new URL(process.argv[2] ?? "http://127.0.0.1:8000");
const pace = 1000 * (process.argv[3] ?? 0.7);

const server = new Ligretto(link.origin);
const post = (path, body) => server.request("POST", path, body);
server.token = (await post("/guests", { name: "node-bot" })).token;
const invite = link.searchParams.get("invite");
const { id } = await (link.pathname === "/"
  ? post("/games", { rules: { shuffle_on_pickup: true, goal: { points: 30 } } })
  : post(`${link.pathname.replace(/\/$/, "")}/join`, { invite }));
console.log(`${link.origin}/games/${id}`);

const table = server.follow(id);
for await (const game of table) {
  const { status, seats, host, you } = game;
  if (you === null) throw new Error("The host has removed this bot.");
  const [move] = legalMoves(game);
  try {
    if (status === "lobby" && host === you && seats.length > 1) await post(`/games/${id}/start`);
    else if (status === "scoring") await table.confirm();
    else if (move) await table.move(move).then(() => sleep(pace));
  } catch (error) {
    // A refusal, such as a lost race, is ordinary: look again, and choose again.
    if (!(error instanceof Refused)) throw error;
  }
}
console.log("Winners:", ...table.game.winners.map((seat) => table.game.seats[seat].username));
