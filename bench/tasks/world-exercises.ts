import { messageOf } from "@toolsure/base";
import { shuffleById, takeTurns } from "../metering/sample.ts";
import type { Exercise, Sandbox } from "./exercise.ts";
import { judge } from "./judge.ts";
import type { Task, World, WorldCall } from "./world.ts";

/** The worlds' tasks, numbered from 1, from each world in turn. */
export function exercisesOf(worlds: World[]): Exercise[] {
  return takeTurns(
    worlds.map((world) => shuffleById(world.tasks.map((task, index) => toExercise(world, task, index)))),
  );
}

function toExercise(world: World, task: Task, index: number): Exercise {
  return {
    id: `${world.name}/${index + 1}`,
    group: world.name,
    kinds: task.kinds,
    calls: task.solution.length,
    system: world.system,
    prompts: [task.prompt],
    tools: world.tools().map(({ writes: _writes, run: _run, ...declared }) => declared),
    begin: () => openSandbox(world, task),
  };
}

/** A task's tools over fresh data. It keeps the writes that succeed, for the judge. */
export function openSandbox(world: World, task: Task): Sandbox {
  const tools = world.tools();
  const writes: WorldCall[] = [];
  let failure = task.failsOnce;
  return {
    runTool(call) {
      if (failure?.tool === call.name) {
        const { error } = failure;
        failure = undefined;
        return { error };
      }
      const tool = tools.find(({ name }) => name === call.name);
      if (!tool) return { error: `There is no tool "${call.name}".` };
      try {
        const output = tool.run(structuredClone(call.args));
        if (tool.writes) writes.push(call);
        return { output };
      } catch (error) {
        return { error: messageOf(error) };
      }
    },
    judge: (answer) => judge(task, writes, answer),
  };
}
