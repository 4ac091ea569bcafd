/** @import {Known, Listed} from "../types/routes.js" */
export class Ligretto extends Connection {
    /** Each of a list's results, or each of its events, through all its pages. @template {string} P @param {Known<"GET", P>} path @returns {AsyncGenerator<Listed<P>>} */
    pages<P extends string>(path: Known<"GET", P>): AsyncGenerator<Listed<P>>;
    /** A game, kept up to date. One who has no seat in a private game needs its `invite`. @param {string} id @param {string | null} [invite] */
    follow(id: string, invite?: string | null): Table;
    /** The frames of any stream, such as `/lobby/stream`, through lost connections. @param {string} path @returns {AsyncGenerator<any>} */
    stream(path: string): AsyncGenerator<any>;
    /** Your notices after this `seq`, or from now on, once each. @param {number} [after] @returns {AsyncGenerator<import("./index.js").Notice>} */
    notices(after?: number): AsyncGenerator<import("./index.js").Notice>;
    /**
     * Send the player to `url`, and keep `secret` until they come back to `redirectUri`.
     * @param {string} redirectUri @param {{scope?: string, clientId?: string}} [options]
     */
    beginConnecting(redirectUri: string, { scope, clientId }?: {
        scope?: string;
        clientId?: string;
    }): Promise<{
        url: string;
        secret: string;
    }>;
    /** Sets `token` from the address at which the player came back, and returns it. @param {string} address @param {string} secret */
    finishConnecting(address: string, secret: string): Promise<string>;
}
import { Connection } from "./connection.js";
import type { Known } from "../types/routes.js";
import type { Listed } from "../types/routes.js";
import { Table } from "./table.js";
