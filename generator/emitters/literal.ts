const PLAIN_KEY = /^[a-zA-Z_$][\w$]*$/;
// Legal in a string, but editors take them for line ends or let them reorder the code on screen.
const INVISIBLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Source text that stands for itself inside a value that is printed. */
export class Code {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function stringLiteral(text: string): string {
  return JSON.stringify(text).replace(
    INVISIBLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A key of an interface. */
export function propertyKey(name: string): string {
  return PLAIN_KEY.test(name) ? name : stringLiteral(name);
}

/** A key of an object literal, where a plain `__proto__` would set the prototype. */
export function objectKey(name: string): string {
  return name === "__proto__" ? '["__proto__"]' : propertyKey(name);
}

/** The expression for JSON data that may hold `Code`. */
export function literal(value: unknown): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  const record = value as Record<string, unknown>;
  const entries = Object.keys(record).map((key) => `${objectKey(key)}: ${literal(record[key])}`);
  return `{ ${entries.join(", ")} }`;
}
