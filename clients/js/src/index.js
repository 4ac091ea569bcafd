/** A client for a Ligretto server, in browsers and Node.js. */

export { Refused, Unreachable } from "./connection.js";
export { applyEvent } from "./events.js";
export { fittingPiles, legalMoves } from "./rules.js";
export { Ligretto } from "./server.js";
export { Table } from "./table.js";

/** @typedef {import("../types/schema.js").components["schemas"]} Shapes Every shape of the API, by name. */
/** @typedef {Shapes["Game"]} Game */
/** @typedef {Shapes["Event"]} Event */
/** @typedef {Shapes["Move"]} Move */
/** @typedef {Shapes["Notice"]} Notice */
