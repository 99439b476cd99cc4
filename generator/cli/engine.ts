import v8 from "node:v8";

/**
 * A run is too short for deep inlining to repay its compile time. Call this once a command's code
 * is loaded: after a flag changes, V8 rejects the code caches of Node's own modules.
 */
export function limitInlining(): void {
  v8.setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
