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
     * @param {string} method @param {string} path @param {object} [body] @param {{key?: string}} [options] @returns {Promise<any>}
     */
    request(method: string, path: string, body?: object, { key }?: {
        key?: string;
    }): Promise<any>;
    #private;
}
