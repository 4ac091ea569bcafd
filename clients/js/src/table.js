/** One game, live. */

import { Refused } from "./connection.js";
import { applyEvent } from "./events.js";
import { frames } from "./frames.js";

/** @import {Event, Game, Move, Shapes} from "./index.js" */

/** Its socket closes once nobody has waited on it for this long, so that a program can end. */
const LINGER_MS = 2000;

/** Iterate over it for the Game: as it is, the latest after each change, and last as it ended. */
export class Table {
  /** The latest. It is there once anything of this table has been awaited. @type {Game | undefined} */
  game;
  #connection;
  #invite;
  #ready;
  /** @type {Event[]} */
  #events = [];
  /** @type {unknown} */
  #error;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {AbortController | undefined} */
  #following;
  #users = 0;
  #lingering = 0;
  #confirmed = 0;
  /** @type {Promise<unknown>} */
  #moving = Promise.resolve();

  /** @param {import("./connection.js").Connection} connection @param {string} id @param {string | null} invite */
  constructor(connection, id, invite) {
    this.#connection = connection;
    this.#invite = invite;
    this.path = `/games/${encodeURIComponent(id)}`;
    this.#ready = this.#read().then((game) => this.#show(game));
    this.#ready.catch(() => {}); // it is thrown to whoever uses the table
  }

  get isOver() {
    return this.game?.status === "finished" || this.game?.status === "cancelled";
  }

  get #latest() {
    return /** @type {Game} */ (this.game);
  }

  /** @returns {AsyncGenerator<Game>} */
  async *[Symbol.asyncIterator]() {
    const release = await this.#use();
    try {
      for (;;) {
        const [seen, isLast] = [this.#latest, this.isOver];
        yield seen;
        if (isLast) return;
        await this.#until(() => this.game !== seen);
      }
    } finally {
      release();
    }
  }

  /** Each event since the game was first followed, until its end. @returns {AsyncGenerator<Event>} */
  async *events() {
    const release = await this.#use();
    try {
      for (let given = 0; ; given++) {
        await this.#until(() => given < this.#events.length || this.isOver);
        if (given === this.#events.length) return;
        yield this.#events[given];
      }
    } finally {
      release();
    }
  }

  /** Its event, once `game` shows it. After a refusal, `game` shows what came first. @param {Move} move @returns {Promise<Shapes["MoveEvent"]>} */
  async move(move) {
    const release = await this.#use();
    const path = `${this.path}/rounds/${this.#latest.round?.number ?? 0}/moves`;
    const sent = this.#moving.then(() => this.#connection.request("POST", path, move));
    this.#moving = sent.catch(() => {});
    try {
      const event = await sent;
      await this.#reaches(event.seq);
      return event;
    } catch (error) {
      if (error instanceof Refused) await this.#reaches(error.problem.seq ?? 0);
      throw error;
    } finally {
      release();
    }
  }

  /** Agrees to the round's score. It is harmless to repeat, and after the last round. */
  async confirm() {
    await this.#ready;
    const number = this.#latest.round?.number ?? 0;
    if (number <= this.#confirmed) return;
    try {
      await this.#connection.request("POST", `${this.path}/rounds/${number}/confirm`);
    } catch (error) {
      if (!(error instanceof Refused && error.code === "game_over")) throw error;
    }
    this.#confirmed = number;
  }

  /** Stops following at once. */
  close() {
    this.#error ??= new Error("This game is no longer being followed.");
    this.#stop();
    this.#tell();
  }

  #stop() {
    clearTimeout(this.#lingering);
    this.#following?.abort();
    this.#following = undefined;
  }

  /** Follows the game until what it returns is called. */
  async #use() {
    await this.#ready;
    clearTimeout(this.#lingering);
    this.#users++;
    if (!this.#following && !this.#error && !this.isOver) {
      this.#following = new AbortController();
      this.#keepUp(this.#following.signal).catch((error) => {
        this.#error = error;
        this.#tell();
      });
    }
    return () => {
      if (!--this.#users && !this.isOver && !this.#error)
        this.#lingering = setTimeout(() => this.#stop(), LINGER_MS);
    };
  }

  /** @param {number} seq */
  #reaches(seq) {
    return this.#until(() => this.#latest.seq >= seq || this.isOver);
  }

  /** @param {() => boolean} isSo */
  async #until(isSo) {
    while (!isSo()) {
      if (this.#error) throw this.#error;
      await new Promise((done) => this.#waiting.push(() => done(undefined)));
    }
  }

  #tell() {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /** @param {Game} game */
  #show(game) {
    this.game = game;
    this.#tell();
  }

  /** @param {string} suffix @param {Record<string, string>} query */
  #withQuery(suffix, query) {
    const invite = this.#invite ? { invite: this.#invite } : undefined;
    return `${this.path}${suffix}?${new URLSearchParams({ ...query, ...invite })}`;
  }

  /** @param {Record<string, string>} [query] @returns {Promise<Game>} */
  #read(query = {}) {
    return this.#connection.request("GET", this.#withQuery("", query));
  }

  /** @param {AbortSignal} stop */
  async #keepUp(stop) {
    const path = () => this.#withQuery("/stream", { after: String(this.#latest.seq) });
    const check = async () => {
      const { seq } = this.#latest;
      const game = await this.#read();
      if (game.seq >= seq) return;
      this.#confirmed = 0; // the server was restored from a backup
      this.#show(game);
    };
    for await (const frame of frames(this.#connection, path, check, stop)) {
      if ("at" in frame && frame.seq === this.#latest.seq + 1) await this.#apply(frame);
      if (this.isOver) return;
    }
  }

  /** @param {Event} event */
  async #apply(event) {
    let game = applyEvent(this.#latest, event);
    const mayBeMe = game.you === null && ["player_joined", "player_renamed"].includes(event.type);
    if (this.#connection.token && (mayBeMe || ("removed" in event && game.watch))) {
      // No event says which seat is the caller's, or carries the new codes.
      const { you, invite, watch } = await this.#read({ at: String(game.seq) });
      game = { ...game, you, invite, watch };
    }
    if (game.seq !== this.#latest.seq + 1) return;
    this.#events.push(event);
    this.#show(game);
  }
}
