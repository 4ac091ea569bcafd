/** The same flip on boardgame.io, set up as well as we know how. Usage: node peer.js PORT [DATABASE_URL] */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");
const { PostgresStore } = require("bgio-postgres");

const DECK = [..."RGBY"].flatMap((colour) =>
  Array.from({ length: 10 }, (_, n) => `${colour}${n + 1}`),
);

function deal(deck) {
  const row = deck.slice(0, 3).map((card) => [card]);
  return { row, stack: deck.slice(3, 13), hand: deck.slice(13), discard: [], played: 0 };
}

function flip({ G, playerID }) {
  const cards = G.seats[playerID];
  if (!cards.hand.length) [cards.hand, cards.discard] = [cards.discard, []];
  cards.discard.push(...cards.hand.splice(0, 3));
}

const publicView = ({ row, stack, hand, discard, played }) => ({
  row,
  stack_top: stack[0],
  stack_count: stack.length,
  discard_top: discard.at(-1) ?? null,
  discard_count: discard.length,
  hand_count: hand.length,
  played,
});

const ligretto = {
  name: "ligretto",
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    piles: [],
    seats: ctx.playOrder.map(() => deal(random.Shuffle(DECK))),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { flip: { move: flip, client: false, ignoreStaleStateID: true } },
  playerView: ({ G }) => ({ piles: G.piles, seats: G.seats.map(publicView) }),
};

const [port, databaseUrl] = process.argv.slice(2);
const db = databaseUrl
  ? new PostgresStore(databaseUrl, { logging: false, pool: { max: 16 } })
  : undefined;
const server = Server({ games: [ligretto], origins: [], db });
// Its own `run` takes only a port, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
await server.run(Number(port));
