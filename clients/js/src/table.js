/** One game, for a program that awaits it. */

import { Refused } from "./connection.js";
import { whyGivenUp } from "./frames.js";
import { Live } from "./live.js";

/** @import {Event, Game, Move, Shapes} from "./index.js" */

/** Its socket closes once nobody has used it for this long, so that a program can end. */
const LINGER_MS = 2000;
/** No move is this long, and the server would close the socket on a far longer one. */
const LONGEST_MOVE = 1000;

/** Iterate over it for the Game: as it is, the latest after each change, and last as it ended. */
export class Table {
  #connection;
  #invite;
  #ready;
  /** @type {Live | undefined} */
  #live;
  /** @type {Event[]} */
  #events = [];
  /** How many of the events had come when the game was over. */
  #eventsInPlay = Infinity;
  /** By a move's key: what becomes of it. @type {Map<string, number | Refused>} */
  #outcomes = new Map();
  /** @type {unknown} */
  #error;
  #isClosed = false;
  /** @type {(() => void)[]} */
  #waiting = [];
  #users = 0;
  #lingering = 0;
  #confirmed = 0;

  /** @param {import("./connection.js").Connection} connection @param {string} id @param {string | null} invite */
  constructor(connection, id, invite) {
    this.#connection = connection;
    this.#invite = invite;
    this.path = /** @type {const} */ (`/games/${encodeURIComponent(id)}`);
    this.#ready = this.#read().then((game) => this.#begin(game));
    this.#ready.catch(() => {}); // it is thrown to whoever uses the table
  }

  /** The latest. It is there once anything of this table has been awaited. */
  get game() {
    return this.#live?.game;
  }

  /** The Game with your unanswered moves laid over it. A card that is not yet known is null. */
  get view() {
    return this.#looked()?.view;
  }

  /** The moves that `view` shows, and `game` does not yet. */
  get unanswered() {
    return this.#live?.shown.map(({ move }) => move) ?? [];
  }

  /** @returns {Shapes["Presence"]} */
  get presence() {
    return this.#looked()?.presence ?? { seats: [], watchers: 0, absent_host: false };
  }

  /** @returns {"connecting" | "live" | "reconnecting" | "closed"} */
  get state() {
    const state = this.#looked()?.stream?.state;
    if (this.#error) return "closed";
    return state === "open" ? "live" : state === "lost" ? "reconnecting" : "connecting";
  }

  /** The server's time. Until it has told that, this device's. */
  now() {
    const skew = this.#live?.skew;
    return new Date(skew === undefined ? Date.now() : performance.now() + skew);
  }

  get isOver() {
    return this.game?.status === "finished" || this.game?.status === "cancelled";
  }

  get #latest() {
    return /** @type {Game} */ (this.game);
  }

  /** @returns {AsyncGenerator<Game>} */
  async *[Symbol.asyncIterator]() {
    await this.#ready;
    const release = this.#use(!this.isOver);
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

  /** The `view`: as it is, and then whenever it, `state` or `presence` has changed, until the table is closed. @returns {AsyncGenerator<Game>} */
  async *changes() {
    const live = await this.#ready;
    const release = this.#use();
    const facts = () => [live.game, live.presence, this.state, String(live.shown.map(keyOf))];
    try {
      for (;;) {
        const [seen, isLast] = [facts(), this.#error];
        yield live.view;
        if (isLast && this.#isClosed) return;
        await this.#until(() => facts().some((fact, index) => fact !== seen[index]));
      }
    } finally {
      release();
    }
  }

  /** Each event since the game was first followed, until its end or until the table is closed. @returns {AsyncGenerator<Event>} */
  async *events({ untilClosed = false } = {}) {
    await this.#ready;
    const release = this.#use(untilClosed || !this.isOver);
    try {
      for (let given = 0; ; given++) {
        const isDone = () =>
          untilClosed
            ? this.#isClosed && given === this.#events.length
            : given >= this.#eventsInPlay;
        await this.#until(() => given < this.#events.length || isDone());
        if (isDone()) return;
        yield this.#events[given];
      }
    } finally {
      release();
    }
  }

  /**
   * Sends a move at once, after those that were asked for earlier. Gives its event, once `game` shows it.
   * After a refusal, `game` shows what came first.
   * @param {Move} move @returns {Promise<Shapes["MoveEvent"]>}
   */
  async move(move) {
    const live = this.#live ?? (await this.#ready);
    if (this.#error) throw this.#error;
    if (typeof move !== "object" || !move || JSON.stringify(move).length > LONGEST_MOVE)
      throw new Refused(400, { code: "invalid", detail: 'A move is such as {"type": "flip"}.' });
    const release = this.#use();
    const { key } = live.play(move);
    try {
      await this.#until(() => this.#outcomes.has(key));
      const outcome = this.#outcomes.get(key);
      if (!(outcome instanceof Refused))
        return /** @type {any} */ (this.#events.findLast(({ seq }) => seq === outcome));
      await this.#until(() => this.#latest.seq >= (outcome.problem.seq ?? 0) || this.isOver);
      throw outcome;
    } finally {
      this.#outcomes.delete(key);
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
    this.#isClosed = true;
    this.#fail(new Error("This game is no longer being followed."));
  }

  /** @param {unknown} error It is thrown to whoever waits. */
  #fail(error) {
    this.#error ??= error;
    clearTimeout(this.#lingering);
    this.#live?.close();
    this.#tell();
  }

  /** @param {Game} game */
  #begin(game) {
    const connection = this.#connection;
    const live = new Live(game, {
      url: (query) => `${connection.url}/api/v1${this.path}/stream?${this.#query(query)}`,
      token: () => connection.token?.trim() ?? null,
      read: () => this.#read(),
      patience: connection.patience,
    });
    live.onChange = (event) => {
      if (event) this.#events.push(event);
      if (event?.type === "game_ended") this.#eventsInPlay = this.#events.length;
      const failure = live.stream && whyGivenUp(live.stream, connection);
      return failure ? this.#fail(failure) : this.#tell();
    };
    live.onMade = ({ key, seq = 0 }) => {
      this.#outcomes.set(key, seq);
    };
    live.onRefused = ({ type: _, id: __, ...problem }, { key }) => {
      this.#outcomes.set(key, new Refused(problem.status ?? 409, problem));
      this.#tell();
    };
    live.onRestored = () => {
      this.#confirmed = 0;
      this.#tell();
    };
    this.#live = live;
    if (this.isOver) this.#eventsInPlay = 0;
    return live;
  }

  /** Follows the game until what it returns is called. */
  #use(needsTheSocket = true) {
    const live = this.#live;
    clearTimeout(this.#lingering);
    this.#users++;
    if (needsTheSocket && !live?.stream && !this.#error) live?.open();
    return () => {
      if (!--this.#users && live?.stream)
        this.#lingering = setTimeout(() => live.close(), this.isOver ? 0 : LINGER_MS);
    };
  }

  /** Looking at the table keeps its socket open for a while, as waiting on it does. */
  #looked() {
    if (this.#live) this.#use(!this.isOver)();
    return this.#live;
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

  /** @param {Record<string, string>} [query] */
  #query(query) {
    return new URLSearchParams({ ...query, ...(this.#invite && { invite: this.#invite }) });
  }

  #read() {
    return this.#connection.request("GET", `${this.path}?${this.#query()}`).catch((error) => {
      this.#fail(error);
      throw error;
    });
  }
}

/** @param {{key: string}} sent */
const keyOf = ({ key }) => key;
