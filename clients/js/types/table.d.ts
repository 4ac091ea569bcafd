/** Iterate over it for the Game: as it is, the latest after each change, and last as it ended. */
export class Table {
    /** @param {import("./connection.js").Connection} connection @param {string} id @param {string | null} invite */
    constructor(connection: import("./connection.js").Connection, id: string, invite: string | null);
    /** The latest. It is there once anything of this table has been awaited. @type {Game | undefined} */
    game: Game | undefined;
    path: string;
    get isOver(): boolean;
    /** Each event since the game was first followed, until its end. @returns {AsyncGenerator<Event>} */
    events(): AsyncGenerator<Event>;
    /** Its event, once `game` shows it. After a refusal, `game` shows what came first. @param {Move} move @returns {Promise<Shapes["MoveEvent"]>} */
    move(move: Move): Promise<Shapes["MoveEvent"]>;
    /** Agrees to the round's score. It is harmless to repeat, and after the last round. */
    confirm(): Promise<void>;
    /** Stops following at once. */
    close(): void;
    /** @returns {AsyncGenerator<Game>} */
    [Symbol.asyncIterator](): AsyncGenerator<Game>;
    #private;
}
import type { Game } from "./index.js";
import type { Event } from "./index.js";
import type { Move } from "./index.js";
import type { Shapes } from "./index.js";
