export { applyEvent } from "./events.js";
export { Ligretto } from "./server.js";
export { Table } from "./table.js";
/**
 * Every shape of the API, by name.
 */
export type Shapes = import("../types/schema.js").components["schemas"];
export type Game = Shapes["Game"];
export type Event = Shapes["Event"];
export type Move = Shapes["Move"];
export type Notice = Shapes["Notice"];
export { Refused, Unreachable } from "./connection.js";
export { fittingPiles, legalMoves } from "./rules.js";
