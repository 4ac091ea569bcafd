// The table's own types. Those of the API are generated, in api.d.ts.

/** Somewhere a card can lie. `number` is a pile's position or a row's slot. */
type Place = { kind: "pile" | "row" | "stack" | "discard" | "hand"; number: number };
