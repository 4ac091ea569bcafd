export class Ligretto extends Connection {
    /** Each of a list's results, through all its pages. @param {string} path @returns {AsyncGenerator<any>} */
    pages(path: string): AsyncGenerator<any>;
    /** A game, kept up to date. One who has no seat in a private game needs its `invite`. @param {string} id @param {string | null} [invite] */
    follow(id: string, invite?: string | null): Table;
    /** Your notices after this `seq`, or from now on, once each. @param {number} [after] @returns {AsyncGenerator<import("./index.js").Notice>} */
    notices(after?: number): AsyncGenerator<import("./index.js").Notice>;
}
import { Connection } from "./connection.js";
import { Table } from "./table.js";
