#!/usr/bin/env node
import { main } from "./main.ts";

process.exitCode = await main(process.argv.slice(2), process);
// An agent file may have left something open, such as a database's pool.
setTimeout(() => process.exit(), 1000).unref();
