/**
 * A crowd at standard tables of four, on loopback. Each line of standard input is a step, as JSON:
 * it grows to that many players, prints "ready", plays for that long, and prints what it saw.
 */

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { applyEvent } from "../../clients/js/src/events.js";
import { keyMove } from "../../games/static/table/play/gestures.js";
import { post, SEATS } from "./clients.js";

const { urls, spread, comingAndGoing } = JSON.parse(process.argv[2]);
if (urls.some((url) => new URL(url).hostname !== "127.0.0.1"))
  throw new Error("Only for servers on loopback.");
// A step that hangs must not keep the load going. Each step starts this timer again.
const watchdog = setTimeout(() => process.exit(2), 30 * 60_000);

const RULES = { max_players: 4, countdown_seconds: 3, level_ms: 150 };
const ROUNDS = 5;
const MOVES_A_ROUND = 60; // of one player, roughly
const FLIP = { type: "flip" };
const MOVE = Buffer.from('"type":"move"');
const tables = new Set();
let [opened, opening, isMoving, tally] = [0, 0, true, null];

/** As a client does, it sends a request again if the server is busy. */
async function ask(url, body, token) {
  for (let tries = 1; ; tries++) {
    try {
      return await post(url, body, token);
    } catch (error) {
      if (tries > 30 || !error.message.includes("unavailable")) throw error;
      await sleep(1000);
    }
  }
}

async function openTable(rounds = ROUNDS) {
  const number = opened++;
  const apiOf = (seat) => `${urls[(number + (spread ? seat : 0)) % urls.length]}/api/v1`;
  const tokens = [];
  for (const seat of SEATS) tokens.push((await ask(`${apiOf(seat)}/guests`)).token);
  const rules = { ...RULES, goal: { rounds } };
  const { id } = await ask(`${apiOf(0)}/games`, { rules }, tokens[0]);
  const table = { id, view: null };
  table.players = SEATS.map((seat) => new Player(table, seat, tokens[seat], apiOf(seat)));
  for (const player of table.players.slice(1)) await player.ask("/join");
  table.view = await table.players[0].ask("/start");
  await Promise.all(table.players.map((player) => player.connect(table.view.seq)));
  for (const player of table.players) player.playAt(performance.now() + 1000 * Math.random());
  tables.add(table);
  return table;
}

/** Part of the first round is played at once, or all the tables would end their rounds together. */
async function giveHeadStart(table) {
  while (table.view.status === "lobby") await sleep(100);
  for (let turns = Math.random() * MOVES_A_ROUND; turns > 0; turns--) {
    if (table.view.status !== "playing") return;
    await Promise.all(table.players.map((each) => new Promise((done) => each.move({ done }))));
  }
}

function replace(table) {
  if (!tables.delete(table)) return;
  for (const player of table.players) player.goHome();
  opening++;
  openTable().then(() => opening--);
}

class Player {
  unanswered = [];

  constructor(table, seat, token, api) {
    Object.assign(this, { table, seat, token, path: `${api}/games/${table.id}` });
  }

  ask(suffix) {
    return ask(this.path + suffix, {}, this.token);
  }

  async connect(seq) {
    this.seq = seq;
    const headers = { Authorization: `Bearer ${this.token}` };
    const socket = new WebSocket(`${this.path}/stream?presence=true&after=${seq}`, { headers });
    this.socket = socket.on("message", (data) => socket === this.socket && this.hear(data));
    try {
      await once(socket, "open");
    } catch {
      await sleep(1000);
      await this.connect(seq);
    }
  }

  /** Only seat 0 reads the moves, since the crowd shares its cores with the server. */
  hear(data) {
    if (this.seat && data.includes(MOVE)) {
      const seq = Number.parseInt(data.toString("latin1", 7, 16), 10);
      return this.inOrder(seq);
    }
    const frame = JSON.parse(data);
    if ("id" in frame) return this.answered(frame);
    if (!frame.at) return;
    this.inOrder(frame.seq);
    if (frame.type === "round_ended") setTimeout(() => this.confirm(frame.round), 500);
    if (this.seat) return;
    this.table.view = applyEvent(this.table.view, frame);
    if (frame.type === "game_ended") setTimeout(replace, 1000, this.table);
    if (frame.type === "move") this.table.players[frame.seat].choose();
  }

  inOrder(seq) {
    if (seq !== ++this.seq) throw new Error(`Event ${seq} came out of order.`);
  }

  confirm(round) {
    if (this.table.view.status === "scoring") this.ask(`/rounds/${round}/confirm`);
  }

  /** The move is sent at the player's next moment, by when another may have taken its place. */
  choose() {
    const { rules, round } = this.table.view;
    const position = { rules, table: round, cards: round.cards[this.seat] };
    for (const key of "ls123dr") {
      this.chosen = keyMove(position, key);
      if (this.chosen) return;
    }
  }

  /** A move's time counts from when it was due, whether or not the last one has its answer. */
  playAt(due) {
    this.timer = setTimeout(() => {
      const { status } = this.table.view;
      if (isMoving && status === "playing" && this.socket?.readyState === WebSocket.OPEN) {
        this.move({ due, tally });
        if (tally) tally.sent++;
      } else if (comingAndGoing && isMoving && Math.random() < 0.05 && !this.unanswered.length) {
        this.reconnect();
      }
      this.playAt(due + 500 + 1000 * Math.random());
    }, due - performance.now());
  }

  move(noted) {
    const [move, round] = [this.chosen || FLIP, this.table.view.round.number];
    this.chosen = null;
    this.socket.send(JSON.stringify({ id: 0, round, move, key: randomUUID() }));
    this.unanswered.push({ ...noted, isPlay: move.type === "play" });
  }

  reconnect() {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.terminate();
    this.connect(this.seq).then(() => this.hasGone && this.socket.close());
  }

  answered({ code }) {
    const { due, tally, isPlay, done } = this.unanswered.shift();
    done?.();
    if (["internal_error", "invalid", "rate_limited"].includes(code)) throw new Error(code);
    if (!tally) return;
    (code === "unavailable" ? tally.shed : tally.judged).push(performance.now() - due);
    tally.made += !code;
    tally.plays += isPlay && !code;
    tally.lost += code === "too_late";
  }

  goHome() {
    this.hasGone = true;
    clearTimeout(this.timer);
    if (this.socket.readyState === WebSocket.OPEN) this.socket.close();
  }
}

const share = (times, part, of = times.length) =>
  times.sort((a, b) => a - b)[Math.floor(of * part)] ?? null;

for await (const line of createInterface({ input: process.stdin })) {
  const { players, seconds, idle } = JSON.parse(line);
  watchdog.refresh();
  isMoving = false; // so that a crowd too large for the server can still be seated
  const fresh = [];
  const seatMore = async () => {
    while (4 * (tables.size + opening) < players) {
      opening++;
      // The first games are of every length, so that tables come and go at an even rate.
      fresh.push(await openTable(comingAndGoing ? 1 + (opened % ROUNDS) : ROUNDS));
      opening--;
    }
  };
  await Promise.all([seatMore(), seatMore()]);
  const startMore = async () => {
    while (fresh.length && !idle) await giveHeadStart(fresh.shift());
  };
  await Promise.all(Array.from({ length: 32 }, startMore));
  isMoving = !idle;
  await sleep(idle ? 15_000 : 4500);
  console.log("ready");
  const counted = { sent: 0, made: 0, plays: 0, lost: 0, judged: [], shed: [] };
  tally = counted;
  await sleep(1000 * seconds);
  tally = null;
  console.log("done");
  const { sent, judged, shed, ...counts } = counted;
  for (let waits = 0; judged.length + shed.length < sent && waits < 100; waits++) await sleep(100);
  // A move that was shed or never answered counts as slower than any that was judged.
  const times = { p50: share(judged, 0.5, sent), p99: share(judged, 0.99, sent) };
  const rates = { sent, ...counts, judged: judged.length, shed: shed.length };
  for (const name in rates) rates[name] /= seconds;
  const others = {
    judged_p50: share(judged, 0.5),
    judged_p99: share(judged, 0.99),
    shed_p99: share(shed, 0.99),
  };
  console.log(JSON.stringify({ players, ...rates, ...times, ...others }));
}
process.exit(0);
