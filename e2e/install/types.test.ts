import { beforeAll, describe, expect, test } from "vitest";
import { newProject } from "./test/project.ts";
import { COMPILERS, typeCheck } from "./test/type-check.ts";

const project = newProject();
beforeAll(() => project.install("toolsure", "zod", "@types/node@20"));

describe.each(COMPILERS)("under %s, with no adapter installed", (compiler) => {
  test("100 tools take few instantiations, and each mistake is an error", async () => {
    const { errors, instantiations, seconds } = await typeCheck(project, compiler, { skipLibCheck: true });
    console.log(`${compiler}: ${instantiations} instantiations, ${seconds} s`);
    expect(errors).toEqual([]);
    expect(instantiations).toBeLessThan(200_000);
  });

  test("the declarations pass with skipLibCheck off, as a bundler resolves them", async () => {
    const options = { skipLibCheck: false, module: "esnext", moduleResolution: "bundler" };
    expect((await typeCheck(project, compiler, options)).errors).toEqual([]);
  });
});
