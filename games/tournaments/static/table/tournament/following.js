/** A tournament and its standings, kept fresh by its stream. */

import { codeOf, get, streamAt } from "../client/api.js";
import { reload } from "../client/storage.js";
import { warn } from "../dom/banners.js";
import { Stream } from "../kit/stream.js";
import { t } from "../language.js";

/**
 * Resolves once there is something to show. `show` is called then, and on each change.
 * @param {string} path @param {(tournament: Tournament, standings: TournamentStanding[]) => void} show
 * @returns {Promise<Stream<TournamentFrame>>}
 */
export function followTournament(path, show) {
  /** @type {Tournament | undefined} */
  let tournament;
  /** @type {TournamentStanding[]} */
  let standings = [];
  return new Promise((resolve, reject) => {
    function changed() {
      if (!tournament) return;
      show(tournament, standings);
      resolve(stream);
    }
    /** @param {TournamentFrame} sent */
    function frame(sent) {
      if (sent.type === "standings") standings = sent.results;
      else if (sent.type === "tournament") tournament = sent.tournament;
      else if (sent.type === "table" && tournament) {
        const { table } = sent;
        tournament.tables = tournament.tables.map((it) => (it.game === table.game ? table : it));
      } else return;
      warn("");
      changed();
    }
    /** Where sockets are blocked, this is also how the page is shown at all. */
    async function mayRetry() {
      try {
        [tournament, { results: standings }] = await Promise.all([
          get(path),
          get(`${path}/standings`),
        ]);
        changed();
        return true;
      } catch (error) {
        reject(error);
        if (codeOf(error) !== "not_found") throw error;
        if (tournament) reload();
        return false;
      }
    }
    const lost = () => tournament && warn(t("This page is out of date: its connection is lost."));
    const stream = new Stream({
      ...streamAt(`${path}/stream`),
      frame,
      mayRetry,
      lost,
    });
  });
}
