/** The kit's live game, for whoever is signed in on this page. */

import { Live, withOwnFields } from "../kit/live.js";
import { Unanswered } from "../kit/unanswered.js";
import { apiUrl, codeOf, get, invite, post, storedToken } from "./api.js";
import { session } from "./session.js";
import { ofThisTab } from "./storage.js";

/** A move that has waited this long is in doubt. */
const LATE_MS = 1200;
const PATIENCE_SECONDS = 30;

export class LiveGame extends Live {
  #lateTimer = 0;

  /** @param {Game} game @param {(why: "signed out" | "no seat" | "restored") => void} onShutOut */
  constructor(game, onShutOut) {
    const path = `/games/${game.id}`;
    const read = () =>
      get(path).catch((error) => {
        const code = codeOf(error);
        if (code !== "unauthenticated" && code !== "not_found") throw error;
        this.close();
        onShutOut(code === "not_found" ? "no seat" : "signed out");
        throw error;
      });
    const url = (/** @type {{}} */ query) => apiUrl(`${path}/stream`, query).href;
    super(game, { url, token: storedToken, read, patience: PATIENCE_SECONDS });
    this.onRestored = () => onShutOut("restored");
    this.unanswered = myUnanswered(game);
    this.open();
  }

  get connection() {
    return this.stream?.state ?? "closed";
  }

  get wantsPings() {
    return this.game.status === "playing" && !document.hidden;
  }

  /** The table with my unanswered moves already made. */
  get table() {
    return /** @type {Table} */ (this.view.round);
  }

  get isWaiting() {
    return this.unanswered.moves.some(({ isSeen }) => !isSeen);
  }

  /** My unanswered moves, once the oldest is late. */
  get inDoubt() {
    const isLate = this.overdueMs >= LATE_MS || this.connection === "lost";
    return this.unanswered.moves.filter(({ isSeen }) => isLate && !isSeen).map(({ move }) => move);
  }

  get secondsLeft() {
    const { clock } = this.game;
    return clock && this.#secondsUntil(clock.ends_at);
  }

  get secondsPaused() {
    const { pause } = this.game;
    return pause && this.#secondsUntil(pause.until);
  }

  get secondsToDeal() {
    const { deal_at, rules } = this.game;
    return deal_at === null ? null : (this.#secondsUntil(deal_at) ?? rules.countdown_seconds);
  }

  /** Null until the server has told its time. @param {string} moment */
  #secondsUntil(moment) {
    if (this.skew === undefined) return null;
    return Math.max(0, Math.ceil((Date.parse(moment) - performance.now() - this.skew) / 1000));
  }

  /** For whoever is signed in now, who may have been nobody when the page opened. */
  async join() {
    if (!this.game.round) this.unanswered = myUnanswered(this.game);
    this.stream?.renewToken();
    const seated = await post(`/games/${this.game.id}/join`, { invite });
    // No event comes for a seat that was held already.
    this.game = withOwnFields(this.game, seated);
    this.changed();
  }

  /** @param {GameEvent} [event] */
  changed(event) {
    if (event?.type === "player_renamed" && event.seat === this.game.you && session.user)
      session.user.username = event.seats[event.seat].username;
    clearTimeout(this.#lateTimer);
    const untilLate = LATE_MS - this.overdueMs;
    if (this.isWaiting && untilLate > 0)
      this.#lateTimer = setTimeout(() => this.changed(), untilLate + 1);
    super.changed(event);
  }
}

/** @param {Game} game */
const myUnanswered = ({ id }) =>
  new Unanswered(ofThisTab, `ligretto.unanswered ${id} ${session.user?.id}`);
