/** A tournament's standings, and its tables. */

import { botTag, nameTag } from "../cards.js";
import { remove } from "../client/api.js";
import { session } from "../client/session.js";
import { button } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { grid, h } from "../dom/elements.js";
import { linkTo } from "../links.js";
import { signed } from "../words.js";

/** @typedef {(change: Promise<unknown>) => Promise<void>} Act Does it, and shows the result. */

/** @param {Tournament} tournament @param {TournamentStanding[]} standings @param {Act | false} organise */
export function standingsTable({ id, heats }, standings, organise) {
  if (!standings.length) return h("p.hint", {}, "Nobody has entered yet.");
  /** @param {string} name @param {Act} act */
  const removal = (name, act) => {
    const path = `/tournaments/${id}/players/${encodeURIComponent(name)}`;
    const ask = () =>
      askFirst(
        `Remove ${name} for good? They will rank last.`,
        "Remove",
        () => act(remove(path)),
        "Keep them",
      );
    return button("✕", ask, ".quiet", { "aria-label": `Remove ${name}` });
  };
  const rows = standings.map((each) => [
    h(
      "span.entrant",
      {},
      heats.length > 0 && h("span.rank", {}, each.rank),
      botTag(each),
      h("bdi", {}, each.username),
      each.removed ? " (removed)" : each.left && " (left)",
    ),
    each.score.toFixed(2),
    signed(each.points),
    each.games,
    ...(organise
      ? [!each.removed && each.username !== "anonymous" && removal(each.username, organise)]
      : []),
  ]);
  const own = standings.findIndex(({ username }) => username === session.user?.username);
  return grid(
    ["Player", "Score", "Points", "Games", ...(organise ? [h("span.unseen", {}, "Remove")] : [])],
    rows,
    own,
  );
}

/** @param {HeatTable} table */
export const isOn = ({ status }) => status !== "finished" && status !== "cancelled";

/** @param {Tournament} tournament @param {Act | false} organise */
export function tableCards(tournament, organise) {
  return tournament.tables.map((table, index) => {
    const { game, status, round, seats } = table;
    const [name, its] = [`Table ${index + 1}`, { id: game, invite: tournament.invite }];
    const state = isOn(table)
      ? round
        ? `round ${round}`
        : "starting"
      : status === "finished"
        ? "finished"
        : "ended early";
    /** @param {Act} act */
    const end = (act) =>
      askFirst(`End ${name.toLowerCase()} now? It counts as it stands.`, "End the table", () =>
        act(remove(`/tournaments/${tournament.id}/games/${game}`)),
      );
    return h(
      "section.panel",
      { "aria-label": name },
      h("h3", {}, name, h("span.hint", {}, ` ${state}`)),
      seats
        .toSorted((a, b) => b.total - a.total)
        .map((seat) => h("div.who", {}, nameTag(seat), signed(seat.total))),
      h(
        "p.buttons",
        {},
        isOn(table) && h("a.button", { href: linkTo(its) }, "Watch"),
        (round > 1 || (round > 0 && status !== "playing")) &&
          h("a.button", { href: linkTo(its, { review: round }) }, "Review"),
        isOn(table) && organise && button("End", () => end(organise), ".quiet"),
      ),
    );
  });
}

/** @param {Tournament} tournament */
export const earlierHeats = ({ heats, invite }) =>
  heats.slice(0, -1).map(({ number, games }) =>
    h(
      "p.hint.earlier",
      {},
      `Review heat ${number}: `,
      games.map((id, index) =>
        h("a", { href: linkTo({ id, invite }, { review: 1 }) }, `table ${index + 1}`),
      ),
    ),
  );
