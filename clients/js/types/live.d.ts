/** The game, with what a fresh copy of it says of its reader. Seats may have moved between the two. @param {Game} game @param {Game} fresh @returns {Game} */
export function withOwnFields(game: Game, { you, seats, invite, watch }: Game): Game;
export class Live {
    /**
     * @param {Game} game
     * @param {{url: (query: Record<string, string>) => string, token: () => string | null, read: () => Promise<Game>, patience: number}} server
     *   `url` is the stream's. A move that is put off is tried again for `patience` seconds.
     */
    constructor(game: Game, server: {
        url: (query: Record<string, string>) => string;
        token: () => string | null;
        read: () => Promise<Game>;
        patience: number;
    });
    /** @type {Stream<Frame> | undefined} */
    stream: Stream<Frame> | undefined;
    unanswered: Unanswered;
    /** @type {Shapes["Presence"]} */
    presence: Shapes["Presence"];
    /** The server's time less `performance.now()`, which no one can set. @type {number | undefined} */
    skew: number | undefined;
    /** @type {(event?: Event) => void} */
    onChange: (event?: Event) => void;
    /** Called once `game` shows the move. @type {(sent: Sent) => void} */
    onMade: (sent: Sent) => void;
    /** @type {(refusal: Shapes["RefusedFrame"], sent: Sent) => void} */
    onRefused: (refusal: Shapes["RefusedFrame"], sent: Sent) => void;
    /** The server has gone back to a backup, and `game` with it. */
    onRestored: () => void;
    game: {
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
    };
    server: {
        url: (query: Record<string, string>) => string;
        token: () => string | null;
        read: () => Promise<Game>;
        patience: number;
    };
    open(): void;
    close(): void;
    get wantsPings(): boolean;
    /** The moves that `view` lays over `game`. */
    get shown(): Sent[];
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
    };
    /** How long the oldest move has waited beyond the time for which the table's pace holds it. */
    get overdueMs(): number;
    /** @param {Move} move */
    play(move: Move): Sent;
    /** @param {Event} [event] */
    changed(event?: Event): void;
    #private;
}
export type Frame = Exclude<Shapes["ServerFrame"], Shapes["UnknownServerFrame"]>;
import type { Game } from "./index.js";
import { Stream } from "./stream.js";
import { Unanswered } from "./unanswered.js";
import type { Shapes } from "./index.js";
import type { Event } from "./index.js";
import type { Sent } from "./unanswered.js";
import type { Move } from "./index.js";
