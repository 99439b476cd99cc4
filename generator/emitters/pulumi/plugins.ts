import type { Diagnostics } from "../../diagnostics.js";
import type { Api, Module } from "../../model/api.js";
import type { Provider } from "../../model/pulumi.js";
import { CodeFile, runtimeFile } from "../code-file.js";
import { Code, literal, propertyKey, stringLiteral } from "../literal.js";
import { exportedConst } from "../statements.js";
import { PULUMI } from "../type-text.js";

const PLUGINS_FILE = "plugins";

/** The one file that holds providers' versions, so that an upgrade changes no other for them. */
export function* emitPlugins(
  { providers, modules }: Api,
  diagnostics: Diagnostics,
): Generator<CodeFile> {
  const callers = modules.filter(
    ({ resources, functions }) => resources.length + functions.length > 0,
  );
  const used = providers.filter(({ name }) => callers.some(({ provider }) => provider === name));
  if (used.length === 0) return;
  for (const { name } of used.filter(({ version }) => version === undefined)) {
    diagnostics.warn(
      `The source of ${name} has no version, or only a placeholder, so its resources register none and Pulumi picks a plugin itself. Set "version" for that source in the config.`,
    );
  }

  const file = new CodeFile(PLUGINS_FILE, ["plugins"]);
  const names = used.map(({ name }) => stringLiteral(name)).join(" | ");
  file.add(
    exportedConst({
      name: "plugins",
      type: `Record<${names}, ${file.importType(runtimeFile("pulumi-inputs"), "Plugin")}>`,
      initializer: literal(Object.fromEntries(used.map((it) => [it.name, pluginOf(it, file)]))),
    }),
  );
  yield file;
}

function pluginOf(provider: Provider, file: CodeFile): object {
  const { name, version, pluginDownloadURL, parameterization } = provider;
  const plugin = { ...(version && { version }), ...(pluginDownloadURL && { pluginDownloadURL }) };
  if (!parameterization) return plugin;
  const request = literal({
    baseProviderName: parameterization.name,
    baseProviderVersion: parameterization.version,
    baseProviderDownloadUrl: pluginDownloadURL ?? "",
    packageName: name,
    packageVersion: version ?? "",
    base64Parameter: parameterization.value,
  });
  const runtime = file.importValue(PULUMI, "runtime");
  return { ...plugin, register: new Code(`() => ${runtime}.registerPackage(${request})`) };
}

export function pluginFor({ provider = "" }: Module, file: CodeFile): Code {
  const key = propertyKey(provider);
  const plugins = file.importValue(PLUGINS_FILE, "plugins");
  return new Code(key === provider ? `${plugins}.${key}` : `${plugins}[${key}]`);
}
