/** Finding whom someone means by part of a name. */

import { get } from "../client/api.js";

/**
 * The names that `typed` may stand for: itself if that player has games here, or else those that hold it.
 * @param {string} typed @param {string} path The list of games that is being searched.
 */
export async function playersLike(typed, path) {
  /** @type {[GamePage, GamePage, NamePage]} */
  const [exact, latest, accounts] = await Promise.all([
    get(path, { player: typed, limit: 1 }),
    get(path, { limit: 100 }),
    get("/users", { search: typed, limit: 8 }),
  ]);
  if (exact.results.length) return [typed];
  const seats = latest.results.flatMap((game) => game.seats).filter(({ bot }) => !bot);
  const holding = seats.filter(({ username }) =>
    username.toLowerCase().includes(typed.toLowerCase()),
  );
  return [...new Set([...holding, ...accounts.results].map(({ username }) => username))];
}
