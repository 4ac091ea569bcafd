/** A table of four on either server. Both use the same bare WebSocket, so the load costs them alike. */

import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";
import { applyEvent } from "../../clients/js/src/events.js";

export const SEATS = [0, 1, 2, 3];
const agent = new Agent({ keepAlive: true });

export function post(url, body = {}, token = "") {
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: "POST", agent, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
      });
      const fine = response.statusCode < 300 || response.statusCode === 409;
      response.on("end", () =>
        fine ? resolve(JSON.parse(text)) : reject(new Error(`${url}: ${text}`)),
      );
    });
    sent.on("error", reject).end(JSON.stringify(body));
  });
}

/** `heard(listener, seq, mover)` is called for every event on every socket. `move` gives its answer. */
export async function ourTable({ url, transport, play }, heard) {
  const api = `${url}/api/v1`;
  const tokens = await Promise.all(SEATS.map(async () => (await post(`${api}/guests`)).token));
  const rules = { idle_seconds: null, goal: { rounds: 50 } };
  const path = `${api}/games/${(await post(`${api}/games`, { rules }, tokens[0])).id}`;
  for (const token of tokens.slice(1)) await post(`${path}/join`, {}, token);
  const game = await post(`${path}/start`, {}, tokens[0]);
  const views = SEATS.map(() => game);
  const answers = SEATS.map(() => []);

  const sockets = SEATS.map((seat) => {
    const headers = { Authorization: `Bearer ${tokens[seat]}` };
    return new WebSocket(`${path}/stream?after=${game.seq}`, { headers }).on("message", (text) => {
      const frame = JSON.parse(text);
      if ("id" in frame) return answers[seat].shift()(frame);
      if (!frame.at) return;
      if (play === "real") views[seat] = applyEvent(views[seat], frame);
      heard(seat, frame.seq, frame.type === "move" ? frame.seat : undefined);
    });
  });
  await Promise.all(sockets.map((socket) => once(socket, "open")));

  const roundPath = (seat) => `${path}/rounds/${views[seat].round.number}`;
  return {
    id: game.id,
    seq: game.seq,
    views,
    confirm: (seat) => post(`${roundPath(seat)}/confirm`, {}, tokens[seat]),
    move(seat, move) {
      if (transport === "rest") return post(`${roundPath(seat)}/moves`, move, tokens[seat]);
      sockets[seat].send(JSON.stringify({ id: 0, round: views[seat].round.number, move }));
      return new Promise((resolve) => answers[seat].push(resolve));
    },
  };
}

/** It has no answer to a move: the mover's own copy of the broadcast stands for one. */
export async function peerTable({ url }, heard) {
  const { matchID } = await post(`${url}/games/ligretto/create`, { numPlayers: SEATS.length });
  const answers = SEATS.map(() => []);
  const movers = [];
  // All join before any connects: both rewrite the match's players, and one can undo the other.
  const joined = [];
  for (const playerID of SEATS.map(String)) {
    joined.push(
      await post(`${url}/games/ligretto/${matchID}/join`, { playerID, playerName: playerID }),
    );
  }
  for (const [seat, { playerID, playerCredentials: credentials }] of joined.entries()) {
    const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, {
      perMessageDeflate: false,
    });
    const emit = (...message) => socket.send(`42/ligretto,${JSON.stringify(message)}`);

    await new Promise((synced) =>
      socket.on("message", (data) => {
        const text = String(data);
        if (text === "2") return socket.send("3");
        if (text.startsWith("0")) return socket.send("40/ligretto,");
        if (text.startsWith("40"))
          return emit("sync", matchID, playerID, credentials, SEATS.length);
        const [name, , state, log] = JSON.parse(text.slice(text.indexOf(",") + 1));
        if (name === "sync") synced();
        if (name !== "update") return;
        const mover = Number(log[0].action.payload.playerID);
        heard(seat, state._stateID, mover);
        if (mover === seat) answers[seat].shift()({ seq: state._stateID });
      }),
    );
    const action = {
      type: "MAKE_MOVE",
      payload: { type: "flip", args: [], playerID, credentials },
    };
    movers.push(() => emit("update", action, 0, matchID, playerID));
  }
  return {
    id: matchID,
    seq: 0,
    move(seat) {
      movers[seat]();
      return new Promise((resolve) => answers[seat].push(resolve));
    },
  };
}
