/** One ended round as a list of moments, with a playhead. */

import { get } from "../client/api.js";
import { applyEvent } from "../client/events.js";

/** @typedef {{game: Game, event: Frame}} Moment */

/** The deal, each move, and the end. @param {string} id @param {Round} round */
export async function loadMoments(id, { started_seq, ended_seq }) {
  /** @type {Game} */
  let game = await get(`/games/${id}`, { at: started_seq });
  /** @type {Moment[]} */
  const moments = [];
  for (let after = started_seq - 1; after < ended_seq; after = game.seq) {
    const { events } = await get(`/games/${id}/events`, {
      after,
      limit: Math.min(1000, ended_seq - after),
    });
    for (const event of events) {
      game = applyEvent(game, event);
      if (["round_started", "move", "round_ended"].includes(event.type))
        moments.push({ game, event });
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

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {number} index @param {boolean} [play] */
  goTo(index, play = false) {
    clearTimeout(this.#timer);
    this.index = Math.max(0, Math.min(index, this.moments.length - 1));
    const [now, next] = this.moments.slice(this.index, this.index + 2);
    this.isPlaying = play && next !== undefined;
    if (this.isPlaying) {
      const gap = Date.parse(next.event.at) - Date.parse(now.event.at);
      this.#timer = setTimeout(() => this.goTo(this.index + 1, true), gap / this.speed);
    }
    this.onChange();
  }

  toggle() {
    const atEnd = this.index === this.moments.length - 1;
    this.goTo(atEnd ? 0 : this.index, !this.isPlaying);
  }
}
