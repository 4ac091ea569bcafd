/** One ended round as a list of moments, with a playhead. */

import { get } from "../client/api.js";
import { applyEvent } from "../kit/events.js";

/** @typedef {{game: Game, event: RoundStartedEvent | MoveEvent | PauseStartedEvent | RoundEndedEvent, ms: number}} Moment `ms` is from the deal, less any pauses. */

/** The longest that playing waits for the next move, and how long it rests on a round's end. */
const [LONGEST_GAP_MS, END_MS] = [30_000, 2000];

/** @param {string} id */
export async function endedRounds(id) {
  /** @type {RoundPage} */
  const { results } = await get(`/games/${id}/rounds`, { limit: 50 });
  return results.filter((round) => round.result);
}

/** The deal, each move or pause, and the end. @param {string} id @param {Round} round */
export async function loadMoments(id, { started_seq, ended_seq }) {
  if (ended_seq === null) return [];
  /** @type {Game} */
  let game = await get(`/games/${id}`, { at: started_seq });
  /** @type {Moment[]} */
  const moments = [];
  let [ms, lastAt] = [0, 0];
  for (let after = started_seq - 1; after < ended_seq; after = game.seq) {
    /** @type {EventList} */
    const { events } = await get(`/games/${id}/events`, {
      after,
      limit: Math.min(1000, ended_seq - after),
    });
    for (const event of events) {
      if (lastAt && !game.pause) ms += Math.max(0, Date.parse(event.at) - lastAt);
      lastAt = Date.parse(event.at);
      game = applyEvent(game, event);
      const { type } = event;
      if (
        type === "round_started" ||
        type === "move" ||
        type === "pause_started" ||
        type === "round_ended"
      )
        moments.push({ game, event, ms });
    }
  }
  return moments;
}

export class Timeline {
  /** @type {Moment[]} */
  moments = [];
  index = 0;
  speed = 1;
  isPlaying = false;
  #timer = 0;

  /** Whether another round follows. */
  goesOn = false;

  /** @param {() => void} onChange @param {(by: number, play: boolean) => void} onLeave To the round before or after. */
  constructor(onChange, onLeave) {
    this.onChange = onChange;
    this.onLeave = onLeave;
  }

  /** @param {number} index @param {boolean} [play] */
  goTo(index, play = false) {
    clearTimeout(this.#timer);
    this.index = Math.max(0, Math.min(index, this.moments.length - 1));
    const [now, next] = this.moments.slice(this.index, this.index + 2);
    this.isPlaying = play && (next !== undefined || this.goesOn);
    if (this.isPlaying) {
      const gap = next ? next.ms - now.ms : END_MS;
      this.#timer = setTimeout(
        () => this.step(1, true),
        Math.min(gap, LONGEST_GAP_MS) / this.speed,
      );
    }
    this.onChange();
  }

  /** @param {number} by @param {boolean} [play] */
  step(by, play = false) {
    if (this.moments[this.index + by]) this.goTo(this.index + by, play);
    else this.onLeave(by, play);
  }

  toggle() {
    const isDone = this.index === this.moments.length - 1 && !this.goesOn;
    this.goTo(isDone ? 0 : this.index, !this.isPlaying);
  }
}
