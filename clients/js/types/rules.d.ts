/** @param {Shapes["Table"]} table @param {string} card */
export function positionsFor(table: Shapes["Table"], card: string): number[];
/**
 * Every move that `you` could make now, the most useful kinds first.
 * A play names no pile, and a refill no slot: the server chooses, so fewer races are lost.
 * @param {Game} game @returns {Move[]}
 */
export function legalMoves({ round, you, status, pause, seats, rules }: Game): Move[];
/** What these cards allow, once no pile is waiting to be turned over. @param {Shapes["Rules"]} rules @param {Shapes["Table"]} table @param {Shapes["Cards"]} cards */
export function movesWith(rules: Shapes["Rules"], table: Shapes["Table"], cards: Shapes["Cards"]): ({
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
export function colourOf(card: string): string;
export function numberOf(card: string): number;
export function cardsOf(table: Shapes["Table"], seat: number | null): {
    seat: number;
    row: import("../types/schema.js").components["schemas"]["Card"][][];
    stack_top: import("../types/schema.js").components["schemas"]["Card"] | null;
    stack_count: number;
    discard_top: import("../types/schema.js").components["schemas"]["Card"] | null;
    discard_count: number;
    hand_count: number;
    played: number;
    owes_turn_over: number | null;
} | undefined;
export function pileAt(table: Shapes["Table"], position: number): {
    pile: number;
    top: import("../types/schema.js").components["schemas"]["Card"];
    turned: boolean;
} | undefined;
export function fittingPiles({ round }: Game, card: string): number[];
export function freeSlots(cards: Shapes["Cards"]): number[];
import type { Shapes } from "./index.js";
import type { Game } from "./index.js";
import type { Move } from "./index.js";
