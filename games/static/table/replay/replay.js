/** Watching ended rounds again. */

import { openReport, openReportOf } from "../account/others.js";
import { download, get, isEmbedded } from "../client/api.js";
import { showAddress } from "../client/storage.js";
import { attempt } from "../dom/banners.js";
import { button, select } from "../dom/controls.js";
import { fill, h, say } from "../dom/elements.js";
import { t } from "../language.js";
import { linkTo, qrButton, rematchLink, share } from "../links.js";
import { SITE, STACK_SIZES } from "../options.js";
import { TableView } from "../play/table-view.js";
import { decimal, endingText, gameTitle, moveText, nameOf, outcomeText } from "../words.js";
import { openDealAgain } from "./deal-again.js";
import { highlights } from "./highlights.js";
import { deleteImportButton, importNote } from "./importing.js";
import { embedCode, openDeal, openDownloads, openKeys } from "./side.js";
import { endedRounds, loadMoments, Timeline } from "./timeline.js";

/** @typedef {import("./timeline.js").Moment} Moment */
/** @typedef {import("./highlights.js").Highlight} Highlight */

/** @param {HTMLElement} main @param {Game} game @param {URLSearchParams} asked `at`, and perhaps a `seat` and `card` to pick out. */
export async function showReplay(main, game, asked) {
  const [rounds, at] = [await endedRounds(game.id), Number(asked.get("at")) || 0];
  const replay = new Replay(game, rounds);
  await replay.open(rounds.findLast((round) => round.started_seq <= at) ?? rounds[0], at);
  fill(main, replay.view.element);
  replay.pickOut(
    replay.highlights.find(
      ({ seq, seat, card }) =>
        seq === at && `${seat}` === asked.get("seat") && card === asked.get("card"),
    ),
  );
}

class Replay {
  #timeline = new Timeline(
    () => this.#show(),
    (by, play) => this.#leave(by, play),
  );
  /** @type {Highlight[]} */
  highlights = [];
  /** @type {Highlight | undefined} */
  #picked;
  #marks = h("div.marks");
  #review = h("a.button", {}, t("Review"));
  #away = h("a.button", { target: "_blank" }, t("Open in Ligretto"));
  #opened = 0;
  #play = button(t("Play"), () => this.#timeline.toggle(), ".primary.play");
  #scrubber = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", "aria-label": t("Moment") })
  );
  #caption = h("p.status");
  #moves = h("ol.moves", { "aria-label": t("Moves") });
  #addressTimer = 0;

  /** @param {Game} game @param {Round[]} rounds */
  constructor(game, rounds) {
    this.game = game;
    this.rounds = rounds;
    this.round = rounds[0];
    this.roundChoice = select(
      "round",
      rounds.map(({ number }) => [number, t("Round {number}", { number })]),
    );
    this.roundChoice.ariaLabel = t("Round");
    this.roundChoice.onchange = () =>
      attempt(() => this.open(rounds[this.roundChoice.selectedIndex], 0));
    this.view = new TableView(this.#controls(), this.#side());
    this.view.element.classList.add("replay");
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** Nothing changes until it has loaded. @param {Round} round @param {number} at @param {boolean} [play] */
  async open(round, at, play = false) {
    const [ticket, { id }] = [++this.#opened, this.game];
    /** @type {[Moment[], RoundReview]} */
    const [moments, review] = await Promise.all([
      loadMoments(id, round),
      get(`/games/${id}/rounds/${round.number}/review`),
    ]).catch((error) => {
      if (ticket === this.#opened) this.#stay();
      throw error;
    });
    if (ticket !== this.#opened) return;
    this.round = round;
    this.roundChoice.value = String(round.number);
    this.#review.setAttribute("href", linkTo(this.game, { review: round.number }));

    /** @param {Moment} moment @param {number} index */
    const line = (moment, index) =>
      h(
        "li",
        {},
        button(describe(moment), () => this.#timeline.goTo(index), "", {
          tabindex: -1,
        }),
      );
    fill(this.#moves, moments.map(line));
    this.#scrubber.max = String(moments.length - 1);
    this.#timeline.moments = moments;
    this.#timeline.goesOn = round !== this.rounds.at(-1);
    this.highlights = highlights(review, moments);
    fill(
      this.#marks,
      this.highlights.map((each) => this.#mark(each)),
    );
    this.#timeline.goTo(this.#indexOf(at), play);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const timeline = this.#timeline;
    /** @type {Record<string, () => void>} */
    const keys = {
      " ": () => timeline.toggle(),
      ArrowLeft: () => timeline.step(-1),
      ArrowRight: () => timeline.step(1),
      Home: () => timeline.goTo(0),
      End: () => timeline.goTo(Infinity),
    };
    const busy = `dialog, select, ${event.key === " " ? "button" : "input"}`;
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (!keys[event.key] || isModified || /** @type {Element} */ (event.target).closest(busy))
      return;
    event.preventDefault();
    keys[event.key]();
  }

  #stay() {
    this.roundChoice.value = String(this.round.number);
    if (this.#timeline.moments.length) this.#timeline.goTo(this.#timeline.index);
  }

  /** @param {number} by @param {boolean} play */
  #leave(by, play) {
    const round = this.rounds[this.rounds.indexOf(this.round) + by];
    if (round) attempt(() => this.open(round, by > 0 ? 0 : Infinity, play));
  }

  /** @param {number} seq */
  #indexOf(seq) {
    return this.#timeline.moments.findLastIndex(({ event }) => event.seq <= seq);
  }

  /** @param {Highlight} highlight */
  #mark(highlight) {
    const { kind, seq, text } = highlight;
    const mark = button("", () => this.pickOut(highlight), `.${kind}`, {
      "aria-label": text,
      title: text,
    });
    mark.style.left = `${(100 * this.#indexOf(seq)) / (this.#timeline.moments.length - 1)}%`;
    return mark;
  }

  /** @param {Highlight} [highlight] */
  pickOut(highlight) {
    this.#picked = highlight;
    this.#timeline.goTo(highlight ? this.#indexOf(highlight.seq) : this.#timeline.index);
  }

  #controls() {
    const timeline = this.#timeline;
    const speed = select("speed", [
      [1, t("Real time")],
      [2, "2×"],
      [4, "4×"],
      [16, "16×"],
    ]);
    speed.ariaLabel = t("Speed");
    speed.onchange = () => {
      timeline.speed = Number(speed.value);
      timeline.goTo(timeline.index, timeline.isPlaying);
    };
    this.#scrubber.oninput = () => timeline.goTo(this.#scrubber.valueAsNumber);
    return h(
      "div",
      {},
      this.#caption,
      h("div.timeline", {}, this.#marks, this.#scrubber),
      button("‹", () => timeline.step(-1), "", { "aria-label": t("Step back") }),
      this.#play,
      button("›", () => timeline.step(1), "", { "aria-label": t("Step forward") }),
      speed,
      this.roundChoice,
    );
  }

  #side() {
    const { game } = this;
    const isOver = game.status === "finished" || game.status === "cancelled";
    const keys = button(t("Keys and marks"), openKeys);
    return h(
      "aside",
      {},
      h("h1", {}, gameTitle(game), isOver && h("span.hint", {}, ` ${outcomeText(game)}`)),
      importNote(game),
      h("p.buttons", {}, isEmbedded ? this.#away : this.#offers(isOver), keys),
      this.#moves,
    );
  }

  /** @param {boolean} isOver */
  #offers(isOver) {
    const { game } = this;
    const save = () => download(`/games/${game.id}/record`, {}, `ligretto-${game.id}.json`);
    const others = game.seats.filter(({ bot, seat }) => !bot && seat !== game.you);
    const report = () =>
      game.imported || !others.length
        ? openReportOf({ game: game.id })
        : openReport(
            others.map(({ username }) => username),
            { game: game.id },
          );
    const again = () =>
      openDealAgain({ ...game, round: this.#timeline.moments[0].game.round }, this.round);
    return [
      this.#review,
      button(t("The deal"), () => openDeal(game, this.round)),
      button(t("Play this deal again"), again),
      button(t("Link to this moment"), () => share(this.#link)),
      qrButton(() => this.#link),
      game.visibility === "public" &&
        !SITE.is_private &&
        button(t("Embed"), () => share(embedCode(game, this.#seq), t("The embed code is copied."))),
      button(t("Download the record"), save),
      button(t("Tables"), () => openDownloads(game)),
      (!isOver || game.you !== null) &&
        h("a.button", { href: linkTo(game) }, t("Back to the game")),
      rematchLink(game),
      deleteImportButton(game),
      button(t("Report"), report),
    ];
  }

  get #seq() {
    return this.#timeline.moments[this.#timeline.index].event.seq;
  }

  get #link() {
    const [at, picked] = [this.#seq, this.#picked];
    return linkTo(this.game, picked ? { at, seat: picked.seat, card: picked.card } : { at });
  }

  #show() {
    const { moments, index, isPlaying } = this.#timeline;
    const { game, event } = moments[index];
    if (this.#picked?.seq !== event.seq) this.#picked = undefined;
    this.view.show(game, /** @type {Table} */ (game.round), false);
    this.#play.textContent = isPlaying ? t("Pause") : t("Play");
    this.#scrubber.value = String(index);
    // Speech could not keep up with more than real time.
    this.#caption.ariaLive = isPlaying && this.#timeline.speed > 1 ? "off" : "polite";
    say(this.#caption, this.#picked?.text ?? describe(moments[index]));
    const pile =
      this.#picked?.kind === "race" && event.type === "move" ? event.pile?.pile : undefined;
    this.view.pickOut((spot) =>
      spot.seat === null
        ? spot.place.number === pile
        : spot.seat === this.#picked?.seat && spot.card === this.#picked.card,
    );

    this.#moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = /** @type {HTMLElement} */ (this.#moves.children[index]);
    line.ariaCurrent = "step";
    this.#moves.scrollTop = line.offsetTop - this.#moves.clientHeight / 2;
    this.#away.setAttribute("href", this.#link);
    if (isEmbedded) return;
    // Browsers refuse an address that changes many times a second.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => showAddress(this.#link), 300);
  }
}

/** @param {Moment} moment */
function describe({ game, event, ms }) {
  const seconds = t("{count} s", { count: decimal(ms / 1000, 1) });
  if (event.type === "round_started") {
    const sizes = event.cards.map(({ stack_count }) => stack_count);
    const isEven = sizes.every((size) => size === STACK_SIZES.usual);
    const places = { number: event.round, sizes: sizes.join(", ") };
    return isEven
      ? t("Round {number} is dealt.", places)
      : t("Round {number} is dealt, with stacks of {sizes}.", places);
  }
  if (event.type === "pause_started")
    return `${seconds} · ${t("{name} pauses the round", { name: nameOf(game.seats[event.seat]) })}`;
  if (event.type === "round_ended") return `${seconds} · ${endingText(game, event.result)}`;
  return `${seconds} · ${moveText(nameOf(game.seats[event.seat]), event.move)}`;
}
