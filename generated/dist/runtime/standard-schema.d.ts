import type { Guard } from "./shape.js";
import { type ValidateOptions } from "./validate.js";
type StandardResult<T> = {
	readonly value: T;
	readonly issues?: undefined;
} | {
	readonly issues: readonly {
		readonly message: string;
		readonly path: PropertyKey[];
	}[];
};
/** Version 1 of the interface at https://standardschema.dev. */
export interface StandardSchema<T> {
	readonly "~standard": {
		readonly version: 1;
		readonly vendor: string;
		readonly validate: (value: unknown) => StandardResult<T>;
		readonly types?: {
			readonly input: T;
			readonly output: T;
		} | undefined;
	};
}
/** The guard as a Standard Schema, which form, RPC and configuration libraries accept. */
export declare function standardSchema<T>(guard: Guard<T>, options?: ValidateOptions): StandardSchema<T>;
export {};
