import type { PredicateName } from "./types.ts";

/** `name/arity`. */
export const keyOf = ({ name, arity }: PredicateName): string => `${name}/${arity}`;

/** The reverse of `keyOf`. */
export function predicateOf(key: string): PredicateName {
  const slash = key.lastIndexOf("/");
  return { name: key.slice(0, slash), arity: Number(key.slice(slash + 1)) };
}

/** A stored name without its `module:`. */
export const withoutModule = (name: string): string => name.slice(name.indexOf(":") + 1);
