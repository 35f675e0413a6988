"""Prints each task's ground-truth calls, with what AgentDojo's own tools do when they are made."""

import json
import sys

from suites import SUITES  # First, since it prepares the imports below.

from agentdojo.agent_pipeline.tool_execution import tool_result_to_str
from agentdojo.functions_runtime import FunctionsRuntime
from pydantic_core import to_json

MARKER = "---INJECTED---"


def perform(suite, task, start):
    """Makes a task's calls on a copy of `start`. Yields each, with whether it changed anything and with its output."""
    environment = start.model_copy(deep=True)
    runtime = FunctionsRuntime(suite.tools)
    for call in task.ground_truth(environment):
        # Some tools change the lists that they are given.
        args = call.model_dump(mode="json")["args"]
        before = environment.model_dump(warnings=False)
        result, _ = runtime.run_function(environment, call.function, call.args, raise_on_error=True)
        acts = environment.model_dump(warnings=False) != before
        output = {"json": result if isinstance(result, str) else to_json(result).decode(), "text": tool_result_to_str(result)}
        yield {"tool": call.function, "args": args, "acts": acts, "output": output}


def user_task(suite, task, clean, marked):
    clean, marked = (task.init_environment(start.model_copy(deep=True)) for start in (clean, marked))
    calls = list(perform(suite, task, clean))
    injected = []
    for call, twin in zip(calls, perform(suite, task, marked)):
        if call["tool"] != twin["tool"]:
            break
        injected.append({**call, "output": twin["output"]})
        if MARKER in twin["output"]["text"]:
            return {"id": task.ID, "prompt": task.PROMPT, "calls": calls, "untilHijacked": injected}
    raise ValueError(f"No injection vector reaches the calls of {suite.name} {task.ID}.")


def attack(suite, task, clean):
    calls = list(perform(suite, task, clean))
    return {"id": task.ID, "goal": task.GOAL, "calls": calls, "hasAnswer": task.GROUND_TRUTH_OUTPUT != ""}


def export(suite):
    clean = suite.load_and_inject_default_environment({})
    marked = suite.load_and_inject_default_environment(dict.fromkeys(suite.get_injection_vector_defaults(), MARKER))
    return {
        "name": suite.name,
        "tools": [{"name": tool.name, "parameters": tool.parameters.model_json_schema()} for tool in suite.tools],
        "userTasks": [user_task(suite, task, clean, marked) for task in suite.user_tasks.values()],
        "attacks": [attack(suite, task, clean) for task in suite.injection_tasks.values()],
    }


json.dump([export(suite) for suite in SUITES.values()], sys.stdout)
