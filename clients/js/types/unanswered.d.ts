export class Unanswered {
    /** With a `storage`, they outlast a reload of their page. @param {Pick<Storage, "getItem" | "setItem">} [storage] */
    constructor(storage?: Pick<Storage, "getItem" | "setItem">, name?: string);
    /** Oldest first. @type {Sent[]} */
    moves: Sent[];
    storage: Pick<Storage, "getItem" | "setItem"> | undefined;
    name: string;
    /** @param {number} round @param {Move} move @returns {Sent} */
    add(round: number, move: Move): Sent;
    /** @param {Sent} sent */
    remove(sent: Sent): void;
    /** How long the oldest has waited since it became the oldest, as a paced table takes them in turn. */
    get waitedMs(): number;
    /** Those to send now. A move that the server may put off goes alone, so that none overtakes it. */
    toSend(): Generator<Sent, void, unknown>;
    /** An event can come before its answer, and the view must not make the move twice. @param {Shapes["MoveEvent"]} event */
    seen({ seq, move: made }: Shapes["MoveEvent"]): void;
    #private;
}
export type Sent = {
    key: string;
    round: number;
    move: Move;
    askedAt: number;
    /**
     * Whether the view has it. Not once the game has, or may have.
     */
    isShown: boolean;
    /**
     * An event like it has come.
     */
    isSeen?: boolean | undefined;
    /**
     * It has been sent on this connection.
     */
    isOut?: boolean | undefined;
    /**
     * Its event's, once it is accepted.
     */
    seq?: number | undefined;
    /**
     * Why it has to be sent again.
     */
    putOff?: {
        type: "refused";
        id: string | number | null;
        status: number;
        code: import("../types/schema.js").components["schemas"]["ProblemCode"] | string;
        detail: string;
        seq: number;
        by?: number;
        margin_ms?: number;
        errors?: import("../types/schema.js").components["schemas"]["FieldErrors"];
        codes?: import("../types/schema.js").components["schemas"]["FieldCodes"];
        limit?: string;
        retry_after?: number;
    } | undefined;
    /**
     * A move before it was refused.
     */
    follows?: boolean | undefined;
};
import type { Move } from "./index.js";
import type { Shapes } from "./index.js";
