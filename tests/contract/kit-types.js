/** Writes the types of both kits, and the browser's names for them, from the committed schema. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const HEADING = "Made from docs/openapi.yaml by `npm run types`. Do not edit.";
// The browser and TypeScript have their own of these.
const RENAMED = { Event: "GameEvent", MessageEvent: "ChatMessage", Record: "GameRecord" };

const schema = new URL("../../docs/openapi.yaml", import.meta.url);
const shapes = (await openapiTS(schema)).find((node) => node.name?.text === "components");
mkdirSync("clients/js/types", { recursive: true });
writeFileSync(
  "clients/js/types/schema.d.ts",
  `// ${HEADING}\n\n${astToString([shapes])}\nexport type Routes =\n${routes().join("\n")};\n`,
);

/** One line for each operation, from which routes.d.ts finds a request's types. */
function routes() {
  const asJson =
    "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin)['paths'], sys.stdout)";
  const options = { input: readFileSync(schema), maxBuffer: Infinity };
  const paths = JSON.parse(execFileSync(".venv/bin/python", ["-c", asJson], options));
  const named = (content) => {
    const name = content?.["application/json"]?.schema.$ref?.split("/").at(-1);
    return name && `components["schemas"]["${name}"]`;
  };
  return Object.entries(paths).flatMap(([route, operations]) =>
    Object.entries(operations).map(([method, { requestBody, responses }]) => {
      const path = route.replace("/api/v1", "").replace(/\{\w+\}/g, "$\u007bstring}");
      const body = named(requestBody?.content) ?? "Record<string, never>";
      const { content } = Object.values(responses)[0];
      const answer = named(content) ?? (content ? "string" : "null");
      return `    | { method: "${method.toUpperCase()}"; path: \`${path}\`; body: ${body}; answer: ${answer} }`;
    }),
  );
}

const names = shapes.members[0].type.members.map((member) => member.name.text);
const aliases = names.map((name) => `  type ${RENAMED[name] ?? name} = Shapes["${name}"];\n`);
writeFileSync(
  "games/static/table/api.d.ts",
  `// ${HEADING}\n\nimport type { Shapes } from "./kit/index.js";\n\ndeclare global {\n${aliases.join("")}}\n`,
);

const run = (program, ...words) => execFileSync(program, words, { stdio: "inherit" });
run("node_modules/.bin/tsc", "--project", "clients/js");
run(
  ".venv/bin/datamodel-codegen",
  ...["--input", "docs/openapi.yaml", "--input-file-type", "openapi"],
  ...["--output", "clients/python/ligretto_client/types.py"],
  ...["--output-model-type", "typing.TypedDict", "--target-python-version", "3.11"],
  ...["--enum-field-as-literal", "all", "--no-use-closed-typed-dict"],
  ...["--formatters", "builtin", "--custom-file-header", `"""${HEADING}"""`],
);
