/** Watching ended rounds again. */

import { face, nameTag } from "../cards.js";
import { apiUrl, get, invite } from "../client/api.js";
import { attempt, button, fill, h, openDialog, select } from "../dom.js";
import { linkTo, share } from "../links.js";
import { TableView } from "../play/table-view.js";
import { endingText, gameTitle, moveText, outcomeText } from "../words.js";
import { scoreChart } from "./chart.js";
import { loadMoments, Timeline } from "./timeline.js";

/** @typedef {import("./timeline.js").Moment} Moment */

/** @param {HTMLElement} main @param {Game} game @param {number} at The seq to open at. */
export async function showReplay(main, game, at) {
  /** @type {Round[]} */
  const all = (await get(`/games/${game.id}/rounds`, { limit: 50 })).results;
  const rounds = all.filter((round) => round.result);
  const replay = new Replay(game, rounds);
  fill(main, replay.view.element);
  await replay.open(rounds.findLast((round) => round.started_seq <= at) ?? rounds[0], at);
}

class Replay {
  #timeline = new Timeline(() => this.#show());
  #play = button("Play", () => this.#timeline.toggle(), ".primary.play");
  #scrubber = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", "aria-label": "Moment" })
  );
  #caption = h("p.status");
  #moves = h("ol.moves", { "aria-label": "Moves" });
  #addressTimer = 0;

  /** @param {Game} game @param {Round[]} rounds */
  constructor(game, rounds) {
    this.game = game;
    this.round = rounds[0];
    this.roundChoice = select(
      "round",
      rounds.map(({ number }) => [number, `Round ${number}`]),
    );
    this.roundChoice.ariaLabel = "Round";
    this.roundChoice.onchange = () =>
      attempt(() => this.open(rounds[this.roundChoice.selectedIndex], 0));
    this.view = new TableView(this.#controls(), this.#side(rounds));
    this.view.element.classList.add("replay");
  }

  /** @param {Round} round @param {number} at */
  async open(round, at) {
    this.round = round;
    this.roundChoice.value = String(round.number);
    const moments = await loadMoments(this.game.id, round);
    if (this.round !== round) return;

    /** @param {Moment} moment @param {number} index */
    const line = (moment, index) =>
      h(
        "li",
        {},
        button(describe(moment, moments[0]), () => this.#timeline.goTo(index), "", {
          tabindex: -1,
        }),
      );
    fill(this.#moves, moments.map(line));
    this.#scrubber.max = String(moments.length - 1);
    this.#timeline.moments = moments;
    this.#timeline.goTo(moments.findLastIndex(({ event }) => event.seq <= at));
  }

  #controls() {
    const timeline = this.#timeline;
    const speed = select("speed", [
      [1, "Real time"],
      [2, "2×"],
      [4, "4×"],
      [16, "16×"],
    ]);
    speed.ariaLabel = "Speed";
    speed.onchange = () => {
      timeline.speed = Number(speed.value);
      timeline.goTo(timeline.index, timeline.isPlaying);
    };
    this.#scrubber.oninput = () => timeline.goTo(this.#scrubber.valueAsNumber);
    return h(
      "div",
      {},
      this.#caption,
      this.#scrubber,
      button("‹", () => timeline.goTo(timeline.index - 1), "", { "aria-label": "Step back" }),
      this.#play,
      button("›", () => timeline.goTo(timeline.index + 1), "", { "aria-label": "Step forward" }),
      speed,
      this.roundChoice,
    );
  }

  /** @param {Round[]} rounds */
  #side(rounds) {
    const { game } = this;
    const isOver = game.status === "finished" || game.status === "cancelled";
    const record = apiUrl(`/games/${game.id}/record`, { invite: game.invite ?? invite });
    return h(
      "aside",
      {},
      h("h2", {}, gameTitle(game), isOver && h("span.hint", {}, ` ${outcomeText(game)}`)),
      scoreChart(game.seats, rounds),
      h(
        "p.buttons",
        {},
        button("The deal", () => openDeal(game, this.round)),
        button("Link to this moment", () => share(this.#link)),
        h("a.button", { href: record, download: true }, "Download the record"),
        (!isOver || game.you !== null) && h("a.button", { href: linkTo(game) }, "Back to the game"),
      ),
      this.#moves,
    );
  }

  get #link() {
    return linkTo(this.game, this.#timeline.moments[this.#timeline.index].event.seq);
  }

  #show() {
    const { moments, index, isPlaying } = this.#timeline;
    const { game } = moments[index];
    this.view.show(game, /** @type {Table} */ (game.round), false);
    this.#play.textContent = isPlaying ? "Pause" : "Play";
    this.#scrubber.value = String(index);
    this.#caption.textContent = describe(moments[index], moments[0]);

    this.#moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = /** @type {HTMLElement} */ (this.#moves.children[index]);
    line.ariaCurrent = "step";
    this.#moves.scrollTop = line.offsetTop - this.#moves.clientHeight / 2;
    // Browsers refuse an address that changes many times a second.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", this.#link), 300);
  }
}

/** @param {Moment} moment @param {Moment} deal */
function describe({ game, event }, deal) {
  const seconds = ((Date.parse(event.at) - Date.parse(deal.event.at)) / 1000).toFixed(1);
  if (event.type === "round_started") return `Round ${event.round} is dealt.`;
  if (event.type === "round_ended") return `${seconds} s · ${endingText(game, event.result)}`;
  return `${seconds} s · ${game.seats[event.seat].username} ${moveText(event.move)}`;
}

/** @param {Game} game @param {Round} round */
function openDeal(game, { number, decks, commitment, result }) {
  openDialog(
    `The deal of round ${number}`,
    h("p.hint", {}, "Each deck in the order dealt: the row, ten for the stack, then the hand."),
    decks.map(({ seat, cards }) =>
      h("div", {}, nameTag(game.seats[seat]), h("p.deck", {}, cards.map(face))),
    ),
    h("p.hint.hashes", {}, `Seed ${result?.seed}`, h("br"), `Commitment ${commitment}`),
  );
}
