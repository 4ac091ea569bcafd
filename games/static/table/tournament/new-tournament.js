/** The form for a new tournament, and the list of those that are on. */

import { post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { labelled, numberField, presets, tick } from "../lobby/fields.js";
import { counted } from "../words.js";

/** @param {string} [guestName] */
export function openNewTournament(guestName) {
  /** @param {Record<string, string>} fields */
  async function create(fields) {
    await ensurePlayer(guestName);
    const { id } = await post("/tournaments", {
      name: fields.name,
      preset: fields.preset,
      table_size: Number(fields.table_size),
      heats: Number(fields.heats),
      rules: { goal: { rounds: Number(fields.rounds) } },
      visibility: fields.private ? "private" : "public",
      auto_start_seconds: Number(fields.pause) || null,
    });
    location.assign(`/tournaments/${id}`);
  }
  const pauses = [
    ["", "When I press the button"],
    [30, "By themselves, after 30 seconds"],
    [120, "By themselves, after 2 minutes"],
  ];
  openDialog(
    "Run a tournament",
    form(
      create,
      labelled(
        "Name of the tournament",
        h("input", { name: "name", maxlength: 100, required: true }),
      ),
      labelled("Rules", presets()),
      h(
        "div.pair",
        {},
        labelled("Players at a table", numberField("table_size", 2, 12, 4)),
        labelled("Heats", numberField("heats", 1, 20, 3)),
        labelled("Rounds in a heat", numberField("rounds", 1, 50, 3)),
      ),
      labelled("Later heats start", select("pause", pauses)),
      tick("private", "Private: only those with the link can see it"),
      h("button.primary", {}, "Create"),
    ),
  );
}

/** @param {TournamentSummary} tournament */
export function progressText({ status, heats, heat_count, players }) {
  const stage = {
    open: "Open",
    playing: `Heat ${heats.length} of ${heat_count}`,
    finished: "Finished",
    cancelled: "Cancelled",
  };
  return `${stage[status]} · ${counted(players.length, "player")}`;
}

/** @param {TournamentSummary[]} tournaments */
export function tournamentList(tournaments) {
  if (!tournaments.length) return h("p.hint", {}, "None is on.");
  /** @param {TournamentSummary} each */
  const link = (each) =>
    h(
      "a",
      { href: `/tournaments/${each.id}` },
      h("strong", {}, each.name || "A tournament"),
      h("span.hint", {}, progressText(each)),
    );
  return h(
    "ul.games",
    {},
    tournaments.map((each) => h("li", {}, link(each))),
  );
}
