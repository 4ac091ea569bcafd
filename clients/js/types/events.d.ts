/** An event of an unknown type moves `seq` on. @param {Game} game @param {Event} event @returns {Game} */
export function applyEvent(game: Game, event: Event): Game;
/** The table with one seat's cards, and perhaps one pile, replaced. @param {Round} table @param {Shapes["Cards"]} cards @param {Shapes["Pile"] | null} pile */
export function withMove(table: Round, cards: Shapes["Cards"], pile: Shapes["Pile"] | null): {
    cards: {
        seat: number;
        row: import("../types/schema.js").components["schemas"]["Card"][][];
        stack_top: import("../types/schema.js").components["schemas"]["Card"] | null;
        stack_count: number;
        discard_top: import("../types/schema.js").components["schemas"]["Card"] | null;
        discard_count: number;
        hand_count: number;
        played: number;
        owes_turn_over: number | null;
    }[];
    piles: {
        pile: number;
        top: import("../types/schema.js").components["schemas"]["Card"];
        turned: boolean;
    }[];
    number: number;
    commitment: import("../types/schema.js").components["schemas"]["Hash"];
    abort_votes: number[];
    confirmed: number[];
    result: import("../types/schema.js").components["schemas"]["Result"] | null;
};
export type Round = Shapes["Table"];
import type { Game } from "./index.js";
import type { Event } from "./index.js";
import type { Shapes } from "./index.js";
