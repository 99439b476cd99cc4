import { validate } from "./validate.js";
/** The guard as a Standard Schema, which form, RPC and configuration libraries accept. */
export function standardSchema(guard, options) {
	return { "~standard": {
		version: 1,
		vendor: "provider-typegen",
		validate(value) {
			const issues = validate(guard, value, options);
			if (issues.length === 0) return { value };
			return { issues: issues.map(({ message, segments }) => ({
				message,
				path: segments
			})) };
		}
	} };
}
