packages:
  - packages/*
  - packages/providers/*
  - packages/integrations/*
  - bench
  - docs
  - e2e
  - e2e/install
  - examples

# The root scripts install once, up front.
verifyDepsBeforeRun: false

# node-llama-cpp's CPU and Metal builds come as packages; its GPU builds are gigabytes.
overrides:
  "@node-llama-cpp/*-cuda:optional": "-"
  "@node-llama-cpp/*-cuda-ext:optional": "-"
  "@node-llama-cpp/*-vulkan:optional": "-"
  # Only the Claude Agent SDK's types are used here, not its program.
  "@anthropic-ai/claude-agent-sdk-*:optional": "-"
allowBuilds:
  "@swc/core": false
  esbuild: false
  node-llama-cpp: false
  protobufjs: false
permissions:
  "@copilotkit/aimock":
    skills: false
  ai:
    skills: false
  tsdown:
    skills: false
