/** A card that is not yet known is null. A move that no longer fits changes nothing. @param {Game} game @param {Move[]} moves @returns {Game} */
export function withMoves(game: Game, moves: Move[]): Game;
export function cardIn(move: Move | Shapes["MadeMove"]): string | undefined;
export type Round = Shapes["Table"];
/**
 * `revealing` while a `reveal` is unanswered.
 */
export type Cards = Shapes["Cards"] & {
    revealing?: true;
};
import type { Game } from "./index.js";
import type { Move } from "./index.js";
import type { Shapes } from "./index.js";
