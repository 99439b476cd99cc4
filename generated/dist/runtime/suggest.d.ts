/** The candidate that `text` most likely misspells. Case and separators count for nothing. */
export declare function suggest(text: string, candidates: Iterable<unknown>): string | undefined;
