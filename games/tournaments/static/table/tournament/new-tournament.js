/** The form for a new tournament, and the list of those that are on. */

import { patch, post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t, tn } from "../language.js";
import { labelled, numberField, presets, tick } from "../lobby/fields.js";
import { appointmentOf } from "../words.js";

const PAUSES = [
  ["", t("When I press the button")],
  [30, t("By themselves, after 30 seconds")],
  [120, t("By themselves, after 2 minutes")],
];

export const ENTER_IN_TIME = t(
  "To play yourself, press “Play too” before it starts. After that you are its referee, and cannot enter.",
);

/** As a `datetime-local` field holds it. @param {string} moment */
function localText(moment) {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON().slice(0, 16);
}

/** What can still be changed later. @param {Tournament} [present] */
function planControls(present) {
  const own = present?.auto_start_seconds ?? "";
  const isOffered = PAUSES.some(([seconds]) => seconds === own);
  const pause = select(
    "pause",
    isOffered
      ? PAUSES
      : [...PAUSES, [own, tn("After {count} second", "After {count} seconds", Number(own))]],
  );
  pause.value = String(own);
  const value = present?.starts_at && localText(present.starts_at);
  const start = h("input", { name: "start", type: "datetime-local", value });
  return [
    labelled(
      t("Name of the tournament"),
      h("input", { name: "name", value: present?.name, maxlength: 100, required: true }),
    ),
    labelled(t("Heats"), numberField("heats", 1, 20, present?.heat_count ?? 3)),
    ...(present?.heats.length
      ? []
      : [labelled(t("It starts by itself at (optional)"), start), h("p.hint", {}, ENTER_IN_TIME)]),
    labelled(t("Later heats start"), pause),
  ];
}

/** @param {Record<string, string>} fields */
const planChosen = ({ name, heats, start, pause }) => ({
  name,
  heats: Number(heats),
  auto_start_seconds: pause ? Number(pause) : null,
  ...(start !== undefined && { starts_at: start ? new Date(start).toJSON() : null }),
});

/** @param {string} [guestName] @param {Club} [club] */
export function openNewTournament(guestName, club) {
  /** @param {Record<string, string>} fields */
  async function create(fields) {
    await ensurePlayer(guestName);
    const { id } = await post(`${club ? `/clubs/${club.id}` : ""}/tournaments`, {
      ...planChosen(fields),
      preset: fields.preset || undefined,
      table_size: Number(fields.table_size),
      rules: { goal: { rounds: Number(fields.rounds) } },
      visibility: fields.private ? "private" : "public",
      rated: "rated" in fields,
    });
    goTo(`/tournaments/${id}`);
  }
  const goal = club?.rules.goal;
  const usualRounds = goal && "rounds" in goal ? goal.rounds : 3;
  const preset = presets();
  if (club) {
    preset.prepend(h("option", { value: "" }, t("The house rules")));
    preset.value = "";
  }
  openDialog(
    t("Run a tournament"),
    form(
      create,
      planControls(),
      labelled(t("Rules"), preset),
      h(
        "div.pair",
        {},
        labelled(t("Players at a table"), numberField("table_size", 2, 12, 4)),
        labelled(t("Rounds in a heat"), numberField("rounds", 1, 50, usualRounds)),
      ),
      tick(
        "private",
        club
          ? t("Private: only members, and those with the link can see it")
          : t("Private: only those with the link can see it"),
        !!club,
      ),
      tick("rated", t("Rated, if it is public"), true),
      h("button.primary", {}, t("Create")),
    ),
  );
}

/** @param {Tournament} tournament */
export function openPlan(tournament) {
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    const plan = planChosen(fields);
    const isAsItWas = tournament.starts_at && fields.start === localText(tournament.starts_at);
    await patch(
      `/tournaments/${tournament.id}`,
      isAsItWas ? { ...plan, starts_at: undefined } : plan,
    );
    dialog.close();
  }
  const dialog = openDialog(
    t("Change the plan"),
    form(save, planControls(tournament), h("button.primary", {}, t("Save"))),
  );
}

/** @param {TournamentSummary} tournament */
export function progressText({ status, heats, heat_count, players, starts_at }) {
  const stage = {
    open: openText(starts_at, players.length),
    playing: t("Heat {number} of {count}", { number: heats.length, count: heat_count }),
    finished: t("Finished"),
    cancelled: t("Cancelled"),
  };
  return `${stage[status]} · ${tn("{count} player", "{count} players", players.length)}`;
}

/** @param {string | null} start @param {number} entrants */
function openText(start, entrants) {
  if (!start) return t("Open to enter");
  if (Date.parse(start) <= Date.now() && entrants < 2)
    return t("It starts once two players have entered");
  return t("Starts {time}", { time: appointmentOf(start) });
}

/** @param {TournamentSummary[]} tournaments */
export function tournamentList(tournaments) {
  /** @param {TournamentSummary} each */
  const link = (each) =>
    h(
      "a",
      { href: `/tournaments/${each.id}` },
      h("strong", {}, each.name || t("A tournament")),
      h("span.hint", {}, progressText(each)),
    );
  return h(
    "ul.games",
    {},
    tournaments.map((each) => h("li", {}, link(each))),
  );
}
