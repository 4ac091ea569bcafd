/** @param {string} server @param {{client_id: string, redirect_uri: string}} app @param {string} scope */
export function beginConnecting(server: string, app: {
    client_id: string;
    redirect_uri: string;
}, scope: string): Promise<{
    url: string;
    secret: string;
}>;
/** @param {import("./connection.js").Connection} connection @param {string} address @param {string} secret @returns {Promise<string>} */
export function finishConnecting(connection: import("./connection.js").Connection, address: string, secret: string): Promise<string>;
