import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { subset } from "semver";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { PACKAGES, ROOT } from "../../scripts/packaging/workspace.ts";

/** Adds the manifest in a folder, and those of all that it depends on, to `found`. */
function withDependencies(folder, found = new Map()) {
  if (found.has(folder)) return found;
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  found.set(folder, manifest);
  const places = createRequire(join(folder, "package.json")).resolve.paths("any");
  for (const name of Object.keys(manifest.dependencies ?? {})) {
    withDependencies(realpathSync(places.map((place) => join(place, name)).find(existsSync)), found);
  }
  return found;
}

function expectTrueEngines(folder) {
  const [own, ...others] = withDependencies(realpathSync(folder)).values();
  const stricter = others.filter(({ engines }) => engines?.node && !subset(own.engines.node, engines.node));
  expect(stricter.map(({ name, engines }) => `${name} needs ${engines.node}`)).toEqual([]);
}

test("the git install's engines hold for all that it depends on", () => expectTrueEngines(ROOT));

describe.each(PACKAGES.map((each) => [each.manifest.name, each]))("%s", (name, { folder, manifest }) => {
  let published;
  let tarball;
  beforeAll(async () => {
    published = (await (await fetch(inject("registry") + name)).json()).versions[manifest.version];
    tarball = await (await fetch(published.dist.tarball)).arrayBuffer();
  });

  test("passes publint and attw", async () => {
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
    const { problems = [] } = await checkPackage(createPackageFromTarballData(new Uint8Array(tarball)));
    // attw's "esm-only" profile: it knows neither `require` of ES modules, nor that node10 resolution is retired.
    expect(problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))).toEqual([]);
  });

  test("holds its README, licence and address, and nothing of the workspace", () => {
    const files = createPackageFromTarballData(new Uint8Array(tarball)).listFiles();
    expect(files).toEqual(expect.arrayContaining(["README.md", "LICENSE"].map((f) => `/node_modules/${name}/${f}`)));
    expect(published.repository).toMatchObject({ url: expect.any(String), directory: folder });
    expect(JSON.stringify(published)).not.toMatch(/toolsure-source|workspace:/);
  });

  test("has engines that hold for all that it depends on", () => expectTrueEngines(join(ROOT, folder)));

  test("can be loaded by require()", () => {
    for (const entry of Object.values(manifest.exports)) {
      expect(Object.keys(createRequire(import.meta.url)(join(ROOT, folder, entry.default)))).not.toEqual([]);
    }
  });
});
