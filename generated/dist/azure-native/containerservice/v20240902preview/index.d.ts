export * from "./enums.js";
