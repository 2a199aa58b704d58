#!/usr/bin/env node
import { runCommand } from "./run";

// With nowhere left to report to, only the exit status tells.
process.stderr.on("error", () => undefined);

void runCommand(process.argv.slice(2)).then((messages) => {
  for (const message of messages) process.stderr.write(`${message}\n`);
  process.exitCode = messages.length > 0 ? 1 : 0;
});
