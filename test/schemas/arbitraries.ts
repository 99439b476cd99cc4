import fc from "fast-check";

// Few names and values, so that a random value often fits a random schema.
const name = fc.constantFrom("a", "b", "c");
const scalar = fc.constantFrom(null, true, 0, 1, 2.5, "", "a", "ab");
const small = fc.nat(2);
const some = (record) => fc.record(record, { requiredKeys: "type" in record ? ["type"] : [] });
const byName = (value) => fc.dictionary(name, value, { maxKeys: 2, noNullPrototype: true });

export const values = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    byName(tie("value")),
  ),
})).value;

const { schema } = fc.letrec((tie) => {
  const inner = tie("schema");
  const list = fc.array(inner, { minLength: 1, maxLength: 3 });
  const names = fc.uniqueArray(name, { maxLength: 2 });
  const pick = (...records) =>
    fc
      .subarray(records, { maxLength: 2 })
      .chain((chosen) => fc.record(Object.assign({}, ...chosen)));
  const base = fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      some({
        type: fc.constantFrom("string", ["string", "null"]),
        minLength: small,
        pattern: fc.constant("b"),
      }),
      some({ type: fc.constantFrom("integer", "number", ["integer", "string"]), minimum: small }),
      some({ maxLength: small, exclusiveMaximum: small }),
      fc.record({ required: names }),
      fc.record({
        enum: fc.uniqueArray(values, { minLength: 1, maxLength: 3, selector: canonical }),
      }),
      fc.record({ const: scalar }),
      fc.record({ $ref: fc.constant("#/definitions/list") }),
    ),
    fc
      .tuple(
        fc.record({
          type: fc.constantFrom("object", ["object", "null"]),
          properties: byName(inner),
        }),
        pick(
          { required: names },
          { additionalProperties: fc.oneof(fc.boolean(), inner) },
          { patternProperties: fc.record({ "^[bc]": inner }) },
          { propertyNames: fc.constant({ pattern: "a|b" }) },
          { dependencies: byName(fc.oneof(names, inner)) },
          { minProperties: small },
        ),
      )
      .map(merge),
    fc
      .tuple(
        fc.record({ type: fc.constant("array"), items: fc.oneof(inner, list) }),
        pick(
          { additionalItems: inner },
          // ajv sometimes lets an empty list pass `contains`, against the specification.
          { contains: inner, minItems: fc.constant(1) },
          { uniqueItems: fc.boolean() },
          { maxItems: small },
        ),
      )
      .map(merge),
    fc
      .tuple(
        inner,
        pick(
          { allOf: list },
          { anyOf: list },
          { oneOf: list },
          { not: inner },
          { if: inner, then: inner, else: inner },
        ),
      )
      .map(merge),
  );
  return { schema: base };
});

/** Draft-07 schemas that use each keyword, and give a `type` wherever they give a structure. */
export const schemas = schema.map((root) => ({
  definitions: { list: { type: "array", items: { $ref: "#" } } },
  ...JSON.parse(JSON.stringify(root)),
}));

function merge(parts) {
  return Object.assign({}, ...parts);
}

function canonical(value) {
  return JSON.stringify(value, ["a", "b", "c"]);
}
