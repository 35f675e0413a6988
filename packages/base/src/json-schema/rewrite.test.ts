import { expect, test } from "vitest";
import { inlineRefs, mapSchema, SUBSCHEMA_KEYWORDS, withoutUnusedDefinitions } from "../index.ts";

const ref = (name) => ({ $ref: `#/$defs/${name}` });

test.each([...SUBSCHEMA_KEYWORDS].filter(([keyword]) => !/^(\$defs|definitions)$/.test(keyword)))(
  "a reference under %s is inlined, and keeps its definition",
  (keyword, how) => {
    const holding = (inner) => ({ [keyword]: { one: inner, list: [inner], map: { a: inner } }[how] });
    const schema = { ...holding(ref("day")), $defs: { day: { enum: ["mon"] } } };
    expect(inlineRefs(schema)).toEqual(holding({ enum: ["mon"] }));
    expect(withoutUnusedDefinitions(schema)).toEqual(schema);
  },
);

test("definitions stay only if the root leads to them", () => {
  const kept = {
    a: ref("b/properties/x"),
    b: { properties: { x: {}, y: ref("c") } },
    c: false,
    d: { $anchor: "d" },
  };
  const properties = { a: ref("a"), d: { $ref: "#d" }, definitions: { default: ref("e") } };
  const schema = { properties, $defs: { ...kept, e: ref("f"), f: ref("e") }, definitions: { g: {} } };
  expect(withoutUnusedDefinitions(schema)).toEqual({ properties, $defs: kept });
});

test("a reference that leads nowhere is not shown", () => {
  expect(withoutUnusedDefinitions({ items: { ...ref("gone"), title: "A" } })).toEqual({ items: { title: "A" } });
});

test("a change that moves a reference's target leaves nothing dangling", () => {
  const schema = { items: [{ type: "number" }, { $ref: "#/items/0" }] };
  const changed = mapSchema(schema, ({ items, ...rest }) => (items ? { prefixItems: items } : rest));
  expect(changed).toEqual({ prefixItems: [{ type: "number" }, { type: "number" }] });
});
