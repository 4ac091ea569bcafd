/** Run by kits.py: the same greedy player as there, on the JavaScript kit. */

import { Ligretto, legalMoves } from "../../clients/js/src/index.js";

const [url, token, id, seconds] = process.argv.slice(2);
const table = new Ligretto(url, token).follow(id);
const flip = () => table.move({ type: "flip" });
await flip();
const began = performance.now();
const elapsed = () => (performance.now() - began) / 1000;
let made = 0;
for (; elapsed() < seconds; made++)
  await table.move(legalMoves(table.view).find(({ type }) => type !== "call"));
const took = elapsed();
await Promise.all(Array.from({ length: 5 }, flip));
console.log(JSON.stringify([made / took, elapsed() - took]));
table.close();
