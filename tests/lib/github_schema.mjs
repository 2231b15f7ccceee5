// GitHub's OpenAPI description: its operations, a check of values, and values that pass the check.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const file = createRequire(import.meta.url).resolve(
  "@octokit/openapi/generated/api.github.com.json",
);
const description = JSON.parse(readFileSync(file));

function resolve(node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split("/").slice(1);
  return resolve(keys.reduce((parent, key) => parent[key], description));
}

export function operation(method, template) {
  const found = description.paths[template][method.toLowerCase()];
  const schemaOf = (message) => resolve(message)?.content?.["application/json"]?.schema;
  const [status, success] = Object.entries(found.responses).find(([code]) => code < 300);
  return {
    parameters: (found.parameters ?? []).map(resolve),
    request: schemaOf(found.requestBody),
    status: Number(status),
    reply: schemaOf(success),
  };
}

const types = {
  array: Array.isArray,
  boolean: (value) => typeof value === "boolean",
  integer: Number.isInteger,
  number: Number.isFinite,
  object: (value) => typeof value === "object" && !Array.isArray(value),
  string: (value) => typeof value === "string",
};

function fieldProblems(schema, value, where) {
  const missing = (schema.required ?? []).filter((key) => !(key in value));
  return [
    ...missing.map((key) => `${where}.${key} is missing`),
    ...Object.entries(value).flatMap(([key, field]) =>
      schema.properties[key] || schema.required?.includes(key)
        ? problems(schema.properties[key] ?? { nullable: true }, field, `${where}.${key}`)
        : [`${where}.${key} is not described`],
    ),
  ];
}

// Stricter than OpenAPI in one way: a field that is not described is a problem.
export function problems(reference, value, where) {
  const schema = resolve(reference);
  if (!schema) return value === undefined ? [] : [`${where} is not expected`];
  if (value === undefined) return [`${where} is missing`];
  if (value === null) return schema.nullable ? [] : [`${where} is null`];
  const choices = (schema.oneOf ?? schema.anyOf)?.map((one) => problems(one, value, where));
  if (choices) return choices.find((found) => !found.length) ?? choices[0];
  if (schema.type && !types[schema.type](value)) return [`${where} is not of type ${schema.type}`];
  if (schema.enum && !schema.enum.includes(value)) return [`${where} may not be ${value}`];
  if (schema.items)
    return value.flatMap((item, i) => problems(schema.items, item, `${where}[${i}]`));
  return schema.properties ? fieldProblems(schema, value, where) : [];
}

const blanks = { boolean: false, integer: 1, number: 1, string: "x" };

// Adds to `value` whatever else the schema requires.
export function complete(reference, value) {
  const schema = resolve(reference);
  if (!schema || value === null) return value ?? null;
  if (value === undefined && schema.nullable) return null;
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return complete(choices[0], value);
  if (schema.type === "array") return (value ?? []).map((item) => complete(schema.items, item));
  if (schema.type !== "object") return value ?? schema.enum?.[0] ?? blanks[schema.type];
  const keys = new Set([...(schema.required ?? []), ...Object.keys(value ?? {})]);
  return Object.fromEntries(
    [...keys].map((key) => [key, complete(schema.properties?.[key], value?.[key])]),
  );
}
