import {
  StructureKind,
  VariableDeclarationKind,
  type TypeAliasDeclarationStructure,
  type VariableDeclarationStructure,
  type VariableStatementStructure,
} from "ts-morph";

export function exportedConst(
  declaration: Omit<VariableDeclarationStructure, "kind">,
  docs: string[] = [],
): VariableStatementStructure {
  return {
    kind: StructureKind.VariableStatement,
    isExported: true,
    declarationKind: VariableDeclarationKind.Const,
    declarations: [declaration],
    docs,
  };
}

export function exportedType(
  name: string,
  type: string,
  docs: string[] = [],
): TypeAliasDeclarationStructure {
  return { kind: StructureKind.TypeAlias, isExported: true, name, type, docs };
}
