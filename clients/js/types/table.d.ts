/** Iterate over it for the Game: as it is, the latest after each change, and last as it ended. */
export class Table {
    /** @param {import("./connection.js").Connection} connection @param {string} id @param {string | null} invite */
    constructor(connection: import("./connection.js").Connection, id: string, invite: string | null);
    path: `/games/${string}`;
    /** The latest. It is there once anything of this table has been awaited. */
    get game(): {
        seats: import("../types/schema.js").components["schemas"]["Seat"][];
        host: number | null;
        id: string;
        name: string;
        visibility: import("../types/schema.js").components["schemas"]["Visibility"];
        set_deals: boolean;
        imported: boolean;
        part_of: string | null;
        club: string | null;
        created_at: string;
        ended_at: string | null;
        status: import("../types/schema.js").components["schemas"]["Status"];
        you: number | null;
        preset: string;
        rules: import("../types/schema.js").components["schemas"]["Rules"];
        pauses: number;
        winners: number[];
        struck_by?: string | null;
        seq: number;
        invite: string | null;
        watch: string | null;
        invited: string[];
        round: import("../types/schema.js").components["schemas"]["Table"] | null;
        clock: import("../types/schema.js").components["schemas"]["Clock"] | null;
        pause: import("../types/schema.js").components["schemas"]["Pause"] | null;
        deal_at: string | null;
        signed_here: boolean;
        imported_by_you: boolean;
        rematch: string | null;
    } | undefined;
    /** The Game with your unanswered moves laid over it. A card that is not yet known is null. */
    get view(): {
        seats: import("../types/schema.js").components["schemas"]["Seat"][];
        host: number | null;
        id: string;
        name: string;
        visibility: import("../types/schema.js").components["schemas"]["Visibility"];
        set_deals: boolean;
        imported: boolean;
        part_of: string | null;
        club: string | null;
        created_at: string;
        ended_at: string | null;
        status: import("../types/schema.js").components["schemas"]["Status"];
        you: number | null;
        preset: string;
        rules: import("../types/schema.js").components["schemas"]["Rules"];
        pauses: number;
        winners: number[];
        struck_by?: string | null;
        seq: number;
        invite: string | null;
        watch: string | null;
        invited: string[];
        round: import("../types/schema.js").components["schemas"]["Table"] | null;
        clock: import("../types/schema.js").components["schemas"]["Clock"] | null;
        pause: import("../types/schema.js").components["schemas"]["Pause"] | null;
        deal_at: string | null;
        signed_here: boolean;
        imported_by_you: boolean;
        rematch: string | null;
    } | undefined;
    /** The moves that `view` shows, and `game` does not yet. */
    get unanswered(): ({
        type: "build";
        card: import("../types/schema.js").components["schemas"]["Card"];
        slot: number;
    } | {
        type: "call";
    } | {
        type: "flip";
    } | {
        type: "reveal";
    } | {
        type: "play";
        card: import("../types/schema.js").components["schemas"]["Card"];
        pile?: number | null;
    } | {
        type: "refill";
        card?: import("../types/schema.js").components["schemas"]["Card"];
        slot?: number | null;
    } | {
        type: "turn_over";
        pile?: number | null;
    })[];
    /** @returns {Shapes["Presence"]} */
    get presence(): Shapes["Presence"];
    /** @returns {"connecting" | "live" | "reconnecting" | "closed"} */
    get state(): "connecting" | "live" | "reconnecting" | "closed";
    /** The server's time. Until it has told that, this device's. */
    now(): Date;
    get isOver(): boolean;
    /** The `view`: as it is, and then whenever it, `state` or `presence` has changed, until the table is closed. @returns {AsyncGenerator<Game>} */
    changes(): AsyncGenerator<Game>;
    /** Each event since the game was first followed, until its end or until the table is closed. @returns {AsyncGenerator<Event>} */
    events({ untilClosed }?: {
        untilClosed?: boolean | undefined;
    }): AsyncGenerator<Event>;
    /**
     * Sends a move at once, after those that were asked for earlier. Gives its event, once `game` shows it.
     * After a refusal, `game` shows what came first.
     * @param {Move} move @returns {Promise<Shapes["MoveEvent"]>}
     */
    move(move: Move): Promise<Shapes["MoveEvent"]>;
    /** Agrees to the round's score. It is harmless to repeat, and after the last round. */
    confirm(): Promise<void>;
    /** Stops following at once. */
    close(): void;
    /** @returns {AsyncGenerator<Game>} */
    [Symbol.asyncIterator](): AsyncGenerator<Game>;
    #private;
}
import type { Shapes } from "./index.js";
import type { Game } from "./index.js";
import type { Event } from "./index.js";
import type { Move } from "./index.js";
