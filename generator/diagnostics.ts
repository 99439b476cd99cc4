/** Where a run reports what is not its result. */
export interface Diagnostics {
  warn(message: string): void;
  progress(step: string, done: number, total: number): void;
}
