// Finds a request's body and answer in the schema's routes, from its method and path.

import type { Routes } from "./schema.js";

type Parts<P> = P extends `${infer Head}/${infer Rest}` ? [Head, ...Parts<Rest>] : [P];
type WithNoQuery<P> = P extends `${infer Path}?${string}` ? Path : P;
type WithNoSlash<P> = P extends `${infer Path}/` ? Path : P;

/** A part that is any string, such as an id, fits every other. */
type Fit<Sent, Own> = [Sent, Own] extends [[infer A, ...infer As], [infer B, ...infer Bs]]
  ? (A extends B ? true : B extends A ? true : false) extends true
    ? Fit<As, Bs>
    : false
  : Sent extends Own
    ? true
    : false;

type Route<M extends string, P, R = Routes> = R extends { method: infer Own; path: infer Path }
  ? Own extends Uppercase<M>
    ? Fit<Parts<WithNoSlash<WithNoQuery<P>>>, Parts<Path>> extends true
      ? R
      : never
    : never
  : never;

/** Nothing is known of a method or a path that is put together at run time, so anything goes. */
type IsPlain<M, P> = string extends M ? false : P extends `/${string}` ? true : false;

type Field<M extends string, P, Name extends string> =
  IsPlain<M, P> extends true
    ? Route<M, P> extends infer R
      ? R extends Record<Name, infer Value>
        ? Value
        : never
      : never
    : any;

/** The path, if it is a route's. As `P & …`, TypeScript would take a path with an id in it for any string. */
export type Known<M extends string, P extends string> =
  IsPlain<M, P> extends true
    ? [Route<M, P>] extends [never]
      ? "The server has no such route. See /api/v1/docs."
      : P
    : P;
export type Body<M extends string, P> = Field<M, P, "body">;
export type Answer<M extends string, P> = Field<M, P, "answer">;
export type Listed<P> =
  IsPlain<"GET", P> extends true
    ? Answer<"GET", P> extends { results: (infer Each)[] } | { events: (infer Each)[] }
      ? Each
      : never
    : any;
