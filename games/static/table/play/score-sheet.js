/** What is shown between rounds, and at the end. */

import { nameTag } from "../cards.js";
import { codeOf, patch, post } from "../client/api.js";
import { goTo } from "../client/storage.js";
import { button } from "../dom/controls.js";
import { grid, h, say } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { numberText, t, tn } from "../language.js";
import { clubLink, linkTo, rematchLink, standingsLink } from "../links.js";
import { isGuided, playBots } from "../lobby/against-bots.js";
import { RatingNotice } from "../ratings.js";
import { besideTheOriginal } from "../replay/deal-again.js";
import { endingText, goalText, namesOf, outcomeText, sentences, signed } from "../words.js";
import { EveningOut } from "./evening-out.js";

/** It takes presses once the hand that was playing has been still for this long. */
const STILL_MS = 600;

export class ScoreSheet {
  #title = h("h2", { id: "sheet-title" });
  #about = h("p.hint", { id: "sheet-about" });
  #more = h("p.more", { "aria-hidden": "true", hidden: true }, `▾ ${t("Scroll for more")}`);
  #eveningOut = new EveningOut();
  /** For what the table has to offer between rounds. */
  extra = h("div");
  #scores = h("div.scrolls", { tabindex: 0, role: "group", "aria-label": t("Scores") });
  #original = h("div");
  #rating = new RatingNotice();
  #next = h("span");
  #links = h("span.links");
  #buttons = h("p.buttons", {}, this.#next, this.#links);
  #stillTimer = 0;
  element = h(
    "div.overlay",
    {
      hidden: true,
      tabindex: -1,
      role: "group",
      "aria-labelledby": "sheet-title",
      "aria-describedby": "sheet-about",
    },
    h(
      "section.panel.sheet",
      { "aria-label": t("Score sheet") },
      this.#title,
      this.#about,
      this.#scores,
      this.#more,
      this.#original,
      this.#eveningOut.element,
      this.extra,
      this.#rating.element,
      this.#buttons,
    ),
  );

  constructor() {
    const showMore = () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scores;
      this.#more.hidden = scrollTop + clientHeight > scrollHeight - 4;
    };
    this.#scores.addEventListener("scroll", showMore);
    new ResizeObserver(showMore).observe(this.#scores);
    for (const type of ["pointerdown", "pointerup"])
      addEventListener(type, () => this.#buttons.inert && this.#waitForStillness());
  }

  #waitForStillness() {
    this.#buttons.inert = true;
    clearTimeout(this.#stillTimer);
    this.#stillTimer = setTimeout(() => {
      this.#buttons.inert = false;
    }, STILL_MS);
  }

  /** @param {Game} game @param {Table} table */
  update(game, table) {
    const { result } = table;
    const appears = result && this.element.hidden;
    this.element.hidden = !result;
    if (!result) return;
    const isOver = game.status !== "scoring";
    const best = Math.max(...result.scores.map(({ points }) => points));
    const winners = isOver
      ? game.winners
      : result.scores.filter(({ points }) => points === best).map(({ seat }) => seat);
    say(this.#title, isOver ? outcomeText(game) : roundText(game, table, winners));
    say(
      this.#about,
      sentences(whyOver(game, result) ?? endingText(game, result), `${goalText(game.rules)}.`),
    );
    this.element.classList.toggle("won", winners.includes(game.you ?? -1));
    this.element.classList.toggle("decided", game.winners.length > 0);
    this.#eveningOut.update(game, table);
    refresh(this.#original, result, () => besideTheOriginal(game, result));
    if (isOver) this.#rating.update(game);
    refresh(this.#scores, [game.seats, table.confirmed, table.number, isOver], () =>
      scores(game, table, result),
    );
    const hasConfirmed = table.confirmed.includes(game.you ?? -1);
    const step = [
      table.number,
      isOver,
      game.rematch,
      game.deal_at,
      hasConfirmed,
      game.seats[game.you ?? -1]?.left,
    ];
    const hadFocus = this.#next.contains(document.activeElement);
    refresh(this.#next, step, () => nextStep(game, table));
    // OK has become words, and the focus would fall back to the top of the page.
    if (hadFocus && !this.#next.contains(document.activeElement)) this.element.focus();
    const target = !isOver && "_blank";
    refresh(this.#links, [table.number, isOver, game.rematch], () => [
      rematchLink(game),
      h("a.button", { href: linkTo(game, { review: table.number }), target }, t("Review")),
      h("a.button", { href: linkTo(game, { at: 0 }), target }, t("Replay")),
      isOver && (clubLink(game) || h("a.button.quiet", { href: "/" }, t("Lobby"))),
    ]);
    if (!appears) return;
    this.#waitForStillness();
    // The sheet, not its button: a last Space meant as a flip must not confirm the score.
    if (!document.activeElement?.closest("input, dialog")) this.element.focus();
  }
}

/** @param {Game} game @param {Table} table @param {number[]} winners */
function roundText({ seats, you }, { number }, winners) {
  const count = winners.length;
  if (count > 2)
    return tn(
      "Round {number} is shared by {count} player",
      "Round {number} is shared by {count} players",
      count,
      { number },
    );
  if (count === 1 && winners[0] === you) return t("You win round {number}!", { number });
  const names = namesOf(winners.map((seat) => seats[seat]));
  return tn("{names} wins round {number}", "{names} share round {number}", count, {
    names,
    number,
  });
}

/** Why a game ended short of its goal, which its last round does not tell. @param {Game} game @param {Result} result */
function whyOver({ status, seats, part_of }, { reason }) {
  const stillIn = seats.filter(({ left }) => !left);
  if (status === "finished" && stillIn.length === 1)
    return t("Everyone else left, or stayed away.");
  if (status !== "cancelled") return undefined;
  if (stillIn.every(({ bot }) => bot)) return t("Everyone left the game.");
  if (part_of) return t("This table was ended early.");
  return reason === "stopped"
    ? t("Staff cancelled this game.")
    : t("Staff cancelled this game, or nobody played on.");
}

/** How near the goal each seat is: a heading, and then a share from 0 to 1 and its figure. @param {Game} game */
function progress({ rules: { goal }, seats }) {
  const { points, round_wins: wins } = goal;
  const lead = Math.max(...seats.map(({ total }) => total));
  /** @type {(seat: Seat) => [number, string | number]} */
  const of = ({ total, round_wins }) => {
    if (wins) return [round_wins / wins, `${round_wins}/${wins}`];
    const target = points ?? lead;
    return [target > 0 ? total / target : 0, Math.max(0, target - total) || "★"];
  };
  return { heading: wins ? t("Won") : points ? t("To go") : t("Behind"), of };
}

/** @param {Game} game @param {Table} table @param {Result} result */
function scores(game, table, result) {
  const isOver = game.status !== "scoring";
  const byWins = "round_wins" in game.rules.goal;
  const seats = game.seats.toSorted(
    (a, b) => (byWins && b.round_wins - a.round_wins) || b.total - a.total,
  );
  const toGoal = progress(game);
  const rows = seats.map((seat) => {
    const [share, figure] = toGoal.of(seat);
    const name = nameTag(seat);
    name.style.setProperty("--share", `${100 * Math.min(1, Math.max(0, share))}%`);
    const score = result.scores.find((each) => each.seat === seat.seat);
    return [
      name,
      score && signed(score.played),
      score && signed(-2 * score.stack_left),
      score && signed(score.points),
      h("strong", {}, numberText(seat.total)),
      figure,
      ...(isOver
        ? []
        : [
            table.confirmed.includes(seat.seat) &&
              h("span.ok", { role: "img", "aria-label": t("confirmed") }, "✓"),
          ]),
    ];
  });
  /** @param {string} title @param {string} worth */
  const heading = (title, worth) => h("span", {}, title, h("small", {}, worth));
  const headings = [
    t("Player"),
    heading(t("Centre"), t("+1 each")),
    heading(t("Stack"), t("−2 each")),
    t("Round"),
    t("Total"),
  ];

  const own = seats.findIndex(({ seat }) => seat === game.you);
  return grid([...headings, toGoal.heading, ...(isOver ? [] : [t("OK")])], rows, own);
}

/** @param {Game} game @param {Table} table */
function nextStep(game, table) {
  if (game.part_of && game.status !== "scoring") return standingsLink(game);
  if (game.you === null || game.seats[game.you].left) return null;
  if (isGuided(game)) return button(t("Play against bots"), () => playBots("easy"), ".primary");
  if (game.status !== "scoring") {
    return button(
      game.rematch ? t("Join the rematch") : t("Rematch"),
      () => rematch(game),
      ".primary",
    );
  }
  if (game.deal_at) return h("span.hint", {}, t("Get ready!"));
  if (table.confirmed.includes(game.you)) return h("span.hint", {}, t("Waiting for the others…"));
  return button(
    t("OK, next round"),
    () => post(`/games/${game.id}/rounds/${table.number}/confirm`),
    ".primary",
  );
}

/** One who is too late for a seat watches it instead. @param {Game} game */
async function rematch(game) {
  try {
    /** @type {Game} */
    const next = await post(`/games/${game.id}/rematch`);
    // A name such as "Round 2 again" speaks of cards that the rematch does not have.
    const isOfItsCards =
      game.set_deals && game.seats.every(({ seat, bot }) => bot || seat === game.you);
    if (isOfItsCards && next.status === "lobby") await patch(`/games/${next.id}`, { name: "" });
    goTo(`/games/${next.id}`);
  } catch (error) {
    const isLate = ["already_started", "game_full", "game_over"].includes(codeOf(error) ?? "");
    if (!isLate || !game.rematch) throw error;
    goTo(linkTo({ ...game, id: game.rematch }));
  }
}
