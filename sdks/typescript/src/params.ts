import { inspect } from "node:util";

type Rule = "needed" | "optional" | "clearable" | "filter" | "needed_whole" | "optional_whole";

/** What a call takes: a rule for each field, or the rules of an object inside it. */
export interface Rules {
  readonly [name: string]: Rule | Rules;
}

/** Refuses what is no object of options, or has one that would be ignored. */
export function checkNames(given: unknown, known: string[], what: string): void {
  if (Object.prototype.toString.call(given) !== "[object Object]") {
    throw new TypeError(`${what} must be a plain object`);
  }
  const unknown = Object.keys(given as object).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new TypeError(`${unknown} is not known in ${what}; expected ${known.join(", ")}`);
}

/**
 * The parameters as they are sent. `JSON.stringify` alone would turn NaN into null and drop what is undefined, and a
 * refund with no amount, or a list with no filter, means all.
 */
export function checked(params: unknown, rules: Rules, what = "params"): Record<string, unknown> {
  const given = (hasToJson(params) ? params.toJSON() : params) as Record<string, unknown>;
  checkNames(given, Object.keys(rules), what);
  const sent: Record<string, unknown> = {};
  for (const [name, rule] of Object.entries(rules).filter(([name]) => name in given)) {
    const value = given[name];
    if (value == null || (rule === "filter" && isEmpty(value))) {
      if (rule === "filter") throw new TypeError(`${name} has no value. Give it one, or leave it out to list all`);
      if (rule === "needed" || rule === "needed_whole") throw new TypeError(`${name} has no value`);
      if (rule === "clearable" && value === null) sent[name] = null;
    } else if (typeof rule === "object") {
      sent[name] = checked(value, rule, name);
    } else {
      sent[name] = rule === "needed_whole" || rule === "optional_whole" ? whole(name, value) : plain(name, value);
    }
  }
  return sent;
}

function isEmpty(value: unknown): boolean {
  return typeof value === "string" ? !value.trim() : Array.isArray(value) && !value.length;
}

function whole(name: string, value: unknown): number {
  const number = typeof value === "bigint" ? Number(value) : value;
  if (typeof number === "number" && Number.isSafeInteger(number)) return number;
  const unit = name.endsWith("_minor") ? " of minor units" : "";
  throw new TypeError(`${name} must be a whole number${unit}, not the ${typeof value} ${inspect(value, { depth: 0 })}`);
}

/** A value that JSON writes as it is. */
function plain(name: string, value: unknown): unknown {
  if (value instanceof Date && Number.isNaN(value.getTime())) throw new TypeError(`${name} is an invalid Date`);
  if (hasToJson(value)) return value.toJSON();
  if (typeof value === "bigint") return whole(name, value);
  if ((typeof value === "number" && !Number.isFinite(value)) || ["function", "symbol"].includes(typeof value)) {
    throw new TypeError(`${name} cannot be sent as JSON: it is ${inspect(value)}`);
  }
  if (Array.isArray(value)) return value.map((item) => plain(name, item));
  if (typeof value !== "object" || value === null) return value;
  // Such as a Map or URLSearchParams, which JSON writes as {}.
  if (Symbol.iterator in value) throw new TypeError(`${name} must be a plain object. Use Object.fromEntries`);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(`${name}.${key}`, item)]));
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function";
}
