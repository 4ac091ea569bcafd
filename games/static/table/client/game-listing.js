/** A list of games that a stream keeps fresh: the lobby's, or a club's. */

export class GameListing {
  /** @type {Map<string, GameSummary>} */
  #games = new Map();

  /** @param {LobbyFrame} frame */
  hear(frame) {
    if (frame.type === "snapshot")
      this.#games = new Map(frame.games.map((game) => [game.id, game]));
    else if (frame.type === "game_listed") this.#games.set(frame.game.id, frame.game);
    else if (frame.type === "game_unlisted") this.#games.delete(frame.id);
  }

  get newestFirst() {
    return [...this.#games.values()].sort((a, b) => b.created_at.localeCompare(a.created_at));
  }
}
