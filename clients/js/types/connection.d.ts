/** The server said no. `problem` is all that it said, such as `by` for a lost race. */
export class Refused extends Error {
    /** @param {number} status @param {Partial<import("./index.js").Shapes["Problem"]>} problem */
    constructor(status: number, problem: Partial<import("./index.js").Shapes["Problem"]>);
    status: number;
    code: string;
    detail: string;
    problem: Partial<{
        status: number;
        title: string;
        detail: string;
        code: import("../types/schema.js").components["schemas"]["ProblemCode"] | string;
        type: string;
        errors?: import("../types/schema.js").components["schemas"]["FieldErrors"];
        codes?: import("../types/schema.js").components["schemas"]["FieldCodes"];
        limit?: string;
        seq?: number;
        by?: number;
        margin_ms?: number;
        retry_after?: number;
    }>;
}
/** No answer came in time. A write may or may not have been made. */
export class Unreachable extends Error {
}
export function backoffMs(failures: number): number;
export function newKey(): string;
export class Connection {
    /**
     * @param {string} url @param {string | null} [token]
     * @param {{patience?: number, timeout?: number}} [options] In seconds: for how long something is tried again, and for how long one try waits.
     */
    constructor(url: string, token?: string | null, { patience, timeout }?: {
        patience?: number;
        timeout?: number;
    });
    url: string;
    token: string | null;
    patience: number;
    timeout: number;
    /**
     * The answer's JSON, its text if it is no JSON, or null. A write is made only once.
     * Give your own `key` to repeat a write safely later, such as after a restart.
     * @template {string} M @template {string} P
     * @param {M} method @param {Known<M, P>} path @param {Body<M, P>} [body] @param {{key?: string}} [options]
     * @returns {Promise<Answer<M, P>>}
     */
    request<M extends string, P extends string>(method: M, path: Known<M, P>, body?: Body<M, P> | undefined, { key }?: {
        key?: string;
    }): Promise<Answer<M, P>>;
    /** @param {URL} url @param {RequestInit} request @returns {Promise<any>} */
    tryOnce(url: URL, request: RequestInit): Promise<any>;
}
import type { Known } from "../types/routes.js";
import type { Body } from "../types/routes.js";
import type { Answer } from "../types/routes.js";
