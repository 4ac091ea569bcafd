#!/usr/bin/env node
// A bot that listens on the WebSocket and moves over REST. Needs Node.js 20.10 or later.
//
//   node examples/bot.mjs http://127.0.0.1:8000             opens a game, and waits for one rival
//   node examples/bot.mjs http://127.0.0.1:8000/games/ID    joins a game by its link
//
// A second argument is the seconds between its moves.

import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

if (!globalThis.WebSocket) {
  // Before version 22, Node keeps it behind a flag.
  const flags = ["--experimental-websocket", "--no-warnings"];
  process.exit(
    spawnSync(process.execPath, [...flags, ...process.argv.slice(1)], { stdio: "inherit" }).status,
  );
}

const link = new URL(process.argv[2] ?? "http://127.0.0.1:8000");
const pace = 1000 * (process.argv[3] ?? 0.7);
const api = `${link.origin}/api/v1`;
const headers = { "Content-Type": "application/json" };

/** Tries again until it is answered. With its key, a move is made once however often it is sent. */
async function post(path, body = {}, key = {}) {
  for (let failures = 0; failures < 60; failures++) {
    try {
      const request = {
        method: "POST",
        headers: { ...headers, ...key },
        body: JSON.stringify(body),
      };
      const response = await fetch(api + path, { ...request, signal: AbortSignal.timeout(30_000) });
      const wait = response.headers.get("Retry-After");
      if (!wait) return await response.json();
      await sleep(1000 * wait);
    } catch {
      await sleep(1000);
    }
  }
  throw new Error(`No answer from ${link.origin}`);
}

const { token, user } = await post("/guests", { name: "node-bot" });
headers.Authorization = `Bearer ${token}`;
const game =
  link.pathname === "/"
    ? await post("/games", { rules: { shuffle_on_pickup: true, goal: { points: 30 } } })
    : await post(`${link.pathname.replace(/\/$/, "")}/join`, {
        invite: link.searchParams.get("invite"),
      });
if (game.code) throw new Error(game.detail);
const path = `/games/${game.id}`;
console.log(link.origin + path);

/** As much of the game as this bot needs. Other types of event only move `seq` on. */
function apply(event) {
  const { seq, seats = game.seats, host = game.host, cards, pile } = event;
  Object.assign(game, { seq, seats, host });
  if (event.type === "round_started") {
    Object.assign(game, { status: "playing", round: { number: event.round, cards, piles: [] } });
  } else if (event.type === "move") {
    game.round.cards = game.round.cards.map((old) => (old.seat === cards.seat ? cards : old));
    if (pile)
      game.round.piles = [...game.round.piles.filter((old) => old.pile !== pile.pile), pile];
  } else if (event.type === "round_ended") {
    game.status = "scoring";
  } else if (event.type === "game_ended") {
    Object.assign(game, { status: event.status, winners: event.winners });
  }
}

/** `after` resumes exactly where the last connection ended. */
function follow() {
  const url = `${api.replace("http", "ws")}${path}/stream?after=${game.seq}`;
  const socket = new WebSocket(url, ["ligretto.v1", `bearer.${token}`]);
  const reconnect = () => {
    clearTimeout(silence);
    Object.assign(socket, { onmessage: null, onclose: null, onerror: null }).close();
    setTimeout(follow, 1000);
  };
  const silence = setTimeout(reconnect, 30_000);
  Object.assign(socket, { onclose: reconnect, onerror: reconnect });
  socket.onmessage = ({ data }) => {
    silence.refresh();
    const frame = JSON.parse(data);
    if (frame.at) apply(frame);
  };
}

function chooseMove({ row, stack_top, stack_count, discard_top, owes_turn_over }, piles) {
  if (owes_turn_over !== null) return { type: "turn_over" };
  if (stack_count === 0) return { type: "call" };
  if (stack_top === null) return { type: "reveal" };
  if (row.some((slot) => slot.length === 0)) return { type: "refill" };
  const wanted = piles.map(({ top }) => top[0] + (Number(top.slice(1)) + 1));
  const open = [stack_top, ...row.map((slot) => slot.at(-1)), discard_top];
  const card = open.find((card) => card && (card.slice(1) === "1" || wanted.includes(card)));
  return card ? { type: "play", card } : { type: "flip" };
}

follow();
let [answeredAt, confirmed] = [0, 0];
while (game.status !== "finished" && game.status !== "cancelled") {
  const { status, round, seats, host } = game;
  const you = seats.findIndex((seat) => seat.username === user.username);
  if (you < 0) throw new Error("The host has removed this bot.");
  if (status === "lobby" && host === you && seats.length > 1) {
    await post(`${path}/start`);
  } else if (status === "scoring" && confirmed < round.number) {
    await post(`${path}/rounds/${round.number}/confirm`);
    confirmed = round.number;
  } else if (status === "playing" && game.seq >= answeredAt) {
    const move = chooseMove(
      round.cards.find((cards) => cards.seat === you),
      round.piles,
    );
    const key = { "Idempotency-Key": crypto.randomUUID() };
    // `too_late` is only a lost race: hear who won it, and choose again.
    answeredAt = (await post(`${path}/rounds/${round.number}/moves`, move, key)).seq ?? 0;
  }
  await sleep(pace);
}
console.log("Winners:", ...game.winners.map((seat) => game.seats[seat].username));
process.exit(0);
