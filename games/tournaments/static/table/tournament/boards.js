/** A tournament's standings, and its tables. */

import { botTag, nameTag } from "../cards.js";
import { remove } from "../client/api.js";
import { session } from "../client/session.js";
import { button } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { grid, h } from "../dom/elements.js";
import { t } from "../language.js";
import { linkTo } from "../links.js";
import { decimal, plainName, signed } from "../words.js";

/** @typedef {(change: Promise<unknown>) => Promise<void>} Act Does it, and shows the result. */

/** @param {Tournament} tournament @param {TournamentStanding[]} standings @param {Act | false} organise */
export function standingsTable({ id, heats }, standings, organise) {
  if (!standings.length) return h("p.hint", {}, t("Nobody has entered yet."));
  /** @param {string} name @param {Act} act */
  const removal = (name, act) => {
    const path = `/tournaments/${id}/players/${encodeURIComponent(name)}`;
    const ask = () =>
      askFirst(
        t("Remove {name} for good? They will rank last.", { name }),
        t("Remove"),
        () => act(remove(path)),
        t("Keep them"),
      );
    return button("✕", ask, ".quiet", { "aria-label": t("Remove {name}", { name }) });
  };
  const rows = standings.map((each) => [
    h(
      "span.entrant",
      {},
      heats.length > 0 && h("span.rank", {}, each.rank),
      botTag(each),
      h("bdi", {}, plainName(each)),
      each.removed ? ` ${t("(removed)")}` : each.left && ` ${t("(left)")}`,
    ),
    decimal(each.score, 2),
    signed(each.points),
    each.games,
    ...(organise
      ? [!each.removed && each.username !== "anonymous" && removal(each.username, organise)]
      : []),
  ]);
  const own = standings.findIndex(({ username }) => username === session.user?.username);
  return grid(
    [
      t("Player"),
      t("Score"),
      t("Points"),
      t("Games"),
      ...(organise ? [h("span.unseen", {}, t("Remove"))] : []),
    ],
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
    const [number, its] = [index + 1, { id: game, invite: tournament.invite }];
    const name = t("Table {number}", { number });
    const state = isOn(table)
      ? round
        ? t("round {number}", { number: round })
        : t("starting")
      : status === "finished"
        ? t("finished")
        : t("ended early");
    /** @param {Act} act */
    const end = (act) =>
      askFirst(
        t("End table {number} now? It counts as it stands.", { number }),
        t("End the table"),
        () => act(remove(`/tournaments/${tournament.id}/games/${game}`)),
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
        isOn(table) && h("a.button", { href: linkTo(its) }, t("Watch")),
        (round > 1 || (round > 0 && status !== "playing")) &&
          h("a.button", { href: linkTo(its, { review: round }) }, t("Review")),
        isOn(table) && organise && button(t("End"), () => end(organise), ".quiet"),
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
      t("Review heat {number}:", { number }),
      " ",
      games.map((id, index) =>
        h(
          "a",
          { href: linkTo({ id, invite }, { review: 1 }) },
          t("table {number}", { number: index + 1 }),
        ),
      ),
    ),
  );
