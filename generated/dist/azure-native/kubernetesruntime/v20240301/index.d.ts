export * from "./args.js";
export * from "./enums.js";
