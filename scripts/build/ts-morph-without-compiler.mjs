import { createRequire } from "node:module";

/**
 * ts-morph loads its own 9 MB copy of the TypeScript compiler, of which `printStructure` needs only
 * the enums. This esbuild plugin bundles those in its place.
 */
export const tsMorphWithoutCompiler = {
  name: "ts-morph-without-compiler",
  setup(build) {
    build.onLoad({ filter: /@ts-morph[\\/]common[\\/]dist[\\/]typescript\.js$/ }, ({ path }) => {
      const compiler = createRequire(import.meta.url)(path);
      const enums = Object.entries(compiler).filter(([name]) =>
        /^[A-Z]\w*(Kind|Target)$/.test(name),
      );
      return { contents: JSON.stringify(Object.fromEntries(enums)), loader: "json" };
    });
  },
};
