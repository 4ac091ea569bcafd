/** Playing a past round's decks against bots, and comparing the scores. */

import { post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { goTo, lasting } from "../client/storage.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { linkTo } from "../links.js";
import { botLevels, labelled, nameField } from "../lobby/fields.js";
import { setSizes } from "../lobby/handicaps.js";
import { STACK_SIZES, USUAL_PAUSES } from "../options.js";
import { nameOf, signed } from "../words.js";

/** @typedef {{name: string, points: number, link: string}} Original */

/** @param {string} id */
const keyOf = (id) => `ligretto.original.${id}`;

/** @param {Game} dealt The game as the round was dealt. @param {Round} round */
export function openDealAgain(dealt, round) {
  const decks = round.decks ?? [];
  /** @param {number} seat */
  const pointsOf = (seat) => round.result?.scores.find((each) => each.seat === seat)?.points ?? 0;
  const seats = select(
    "seat",
    decks.map(({ seat }) => [
      seat,
      t("{name}, who scored {points}", {
        name: nameOf(dealt.seats[seat]),
        points: signed(pointsOf(seat)),
      }),
    ]),
  );
  if (decks.some(({ seat }) => seat === dealt.you)) seats.value = String(dealt.you);

  /** @param {Record<string, string>} fields */
  async function begin({ guest, level }) {
    await ensurePlayer(guest);
    // Whoever creates a game has its first seat, and no rule tells one seat from another.
    const from = seats.selectedIndex;
    const turned = [...decks.slice(from), ...decks.slice(0, from)];
    const row_size = dealt.round?.cards[0].row.length;
    /** @type {Game} */
    const game = await post("/games", {
      name: t("Round {number} again", { number: round.number }),
      visibility: "private",
      preset: dealt.preset,
      rules: { ...dealt.rules, row_size, goal: { rounds: 1 }, countdown_seconds: 3 },
      deals: [turned.map(({ cards }) => cards)],
      bots: turned.slice(1).map(() => level),
      pauses: USUAL_PAUSES,
    });
    const sizes = turned.map(({ seat }) => round.stack_sizes?.[seat] ?? STACK_SIZES.usual);
    const unusual = [...sizes.entries()].filter(([, size]) => size !== STACK_SIZES.usual);
    await setSizes(game, new Map(unusual));
    const { seat } = turned[0];
    /** @type {Original} */
    const original = {
      name: nameOf(dealt.seats[seat]),
      points: pointsOf(seat),
      link: linkTo(dealt, { at: round.started_seq }),
    };
    lasting.setItem(keyOf(game.id), JSON.stringify(original));
    await post(`/games/${game.id}/start`);
    goTo(`/games/${game.id}`);
  }
  openDialog(
    t("Play this deal again"),
    form(
      begin,
      nameField(),
      labelled(t("Take the cards of"), seats),
      labelled(t("Bots in the other seats"), botLevels()),
      h("button.primary", {}, t("Start")),
    ),
  );
}

/** For the score sheet of a deal that was played again. @param {Game} game @param {Result} result */
export function besideTheOriginal(game, { scores }) {
  /** @type {Original | null} */
  const original = JSON.parse(lasting.getItem(keyOf(game.id)) ?? "null");
  const mine = scores.find(({ seat }) => seat === game.you);
  if (!original || !mine) return null;
  return h(
    "p.original",
    {},
    t("You scored {yours}. With the same cards, {name} scored {theirs}.", {
      yours: signed(mine.points),
      name: original.name,
      theirs: signed(original.points),
    }),
    " ",
    h("a", { href: original.link }, t("See the original")),
  );
}
