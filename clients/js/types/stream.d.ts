/** @template Frame */
export class Stream<Frame> {
    /**
     * A browser is never told why a handshake failed, so `mayRetry` asks by REST. It throws if it can't tell.
     * `url` and `token` are asked before each connection.
     * @param {{url: () => string, token?: () => string | null, frame: (frame: Frame) => void,
     *   mayRetry?: () => Promise<boolean>, opened?: () => void, lost?: () => void}} on
     */
    constructor(on: {
        url: () => string;
        token?: () => string | null;
        frame: (frame: Frame) => void;
        mayRetry?: () => Promise<boolean>;
        opened?: () => void;
        lost?: () => void;
    });
    /** Connections in a row that came to nothing. */
    failures: number;
    /** @type {"connecting" | "open" | "lost" | "refused" | "closed"} */
    state: "connecting" | "open" | "lost" | "refused" | "closed";
    on: {
        url: () => string;
        token?: () => string | null;
        frame: (frame: Frame) => void;
        mayRetry?: () => Promise<boolean>;
        opened?: () => void;
        lost?: () => void;
    };
    close(): void;
    /** It is dropped unless the socket is open. @param {object} frame */
    send(frame: object): void;
    /** For one that seems open, but has lost something. */
    restart(): void;
    /** A socket keeps the token of its handshake, so a new token needs a new socket. */
    renewToken(): void;
    #private;
}
