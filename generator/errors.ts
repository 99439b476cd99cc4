export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** Input or arguments that cannot be used. The command line prints it without a stack trace. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly place: Place | undefined;

  constructor(cause: string, place?: Place) {
    super(place ? `${formatPlace(place)}: ${cause}` : cause);
    this.place = place;
  }
}

export function formatPlace({ file, line, column }: Place): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}
