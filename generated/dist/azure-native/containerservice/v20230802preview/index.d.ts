export * from "./args.js";
