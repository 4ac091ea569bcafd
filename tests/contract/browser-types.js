/** Prints the browser's types: each shape of the committed schema, under its own name. */

import openapiTS, { astToString } from "openapi-typescript";

// The browser and TypeScript have their own of these.
const RENAMED = { Event: "GameEvent", MessageEvent: "ChatMessage", Record: "GameRecord" };

const schema = new URL("../../docs/openapi.yaml", import.meta.url);
const shapes = (await openapiTS(schema)).find((node) => node.name?.text === "components");
const names = shapes.members[0].type.members.map((member) => member.name.text);
const aliases = names.map(
  (name) => `  type ${RENAMED[name] ?? name} = components["schemas"]["${name}"];\n`,
);

process.stdout.write("// Made from docs/openapi.yaml by `npm run types`. Do not edit.\n\n");
process.stdout.write(`${astToString([shapes])}\ndeclare global {\n${aliases.join("")}}\n`);
