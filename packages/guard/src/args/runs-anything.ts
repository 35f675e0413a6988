/** What has to follow a program's name in a prefix, so that the rest of a line can't choose what runs. */
type Needs =
  /** No words are enough, since a later option or argument can hold a command. */
  | "never enough"
  /** A script or a subcommand. An option, such as -c, is not enough. */
  | "an operand"
  /** Another program, which is judged in turn. */
  | "a program";

/** The well-known cases, with commas between them. Where two fit a prefix, the longer one counts. */
const PROGRAMS: [Needs, string][] = [
  // Shells and interpreters.
  ["an operand", "sh, ash, bash, dash, zsh, ksh, mksh, csh, tcsh, fish, nu, source, ., node, nodejs, tsx, ts-node"],
  ["an operand", "python, pypy, perl, ruby, php, lua, luajit, tclsh, expect, rscript, julia, java, osascript"],
  ["never enough", "pwsh, powershell, cmd, awk, gawk, mawk, nawk, sed, gsed, sqlite, psql, mysql, gdb, r, irb"],
  // Programs that start another one.
  ["a program", "exec, command, builtin, nohup, setsid, busybox, noglob, nocorrect, npx, pnpx, bunx, uvx"],
  ["a program", "env, sudo, doas, nice, time, xargs, python -m, uv run, poetry run, pipx run, bundle exec"],
  ["a program", "npm exec, npm x, pnpm exec, pnpm dlx, yarn exec, yarn dlx, bun x"],
  ["never enough", "su, runuser, timeout, watch, parallel, stdbuf, ionice, taskset, flock, chroot, nsenter, unshare"],
  ["never enough", "strace, ltrace, script, tmux, screen, at, crontab, systemd-run, ssh, scp, sftp, nc, ncat, socat"],
  // Programs with an option or a command that starts one.
  ["never enough", "find, fd, rg, tar, zip, rsync, make, gmake, man, less, vi, vim, nvim, ex, ed, emacs"],
  // Builtins that run text, or change what a later name means. bash runs the $(…) in a quoted name such as a[$(…)].
  ["never enough", "eval, trap, alias, hash, enable, fc, repeat, export, declare, typeset, local, readonly, set"],
  ["never enough", "unset, let, read, mapfile, readarray, printf, test, [, compgen"],
  // Tools with subcommands.
  ["an operand", "git, gh, npm, pnpm, yarn, bun, deno, pip, pipx, uv, poetry, bundle, gem, cargo, go"],
  ["an operand", "docker, docker compose, docker container, docker-compose, podman, kubectl, bun run, deno run"],
  ["never enough", "git config, git rebase, git bisect, git submodule, git difftool, git filter-branch, git grep"],
  ["never enough", "git clone, git fetch, git pull, git push, git ls-remote, git archive, gh alias, gh extension"],
  ["never enough", "npm install, npm i, npm add, npm config, pnpm add, pnpm install, yarn add, bun add, bun install"],
  ["never enough", "pip install, uv pip, uv tool, gem install, cargo install, go run, deno eval, bun exec"],
  ["never enough", "docker run, docker exec, docker container run, docker container exec, podman run, podman exec"],
  ["never enough", "docker compose run, docker compose exec, docker-compose run, docker-compose exec"],
  ["never enough", "kubectl run, kubectl exec"],
];

const NEEDS = new Map(PROGRAMS.flatMap(([needs, names]) => names.split(", ").map((name) => [name, needs])));
const MOST_WORDS = 3;

/** Whether the words that follow a prefix are known to be able to choose any program. */
export function runsAnything([program = "", ...rest]: readonly string[]): boolean {
  // /usr/bin/python3.12 is python, and so is Python where the disk ignores case.
  const name = (program.split("/").at(-1) ?? "").toLowerCase().replace(/(?<=[a-z])[\d.]*(?:\.exe)?$/, "");
  const words = [name, ...rest];
  for (let count = Math.min(MOST_WORDS, words.length); count > 0; count--) {
    const needs = NEEDS.get(words.slice(0, count).join(" "));
    if (!needs) continue;
    const next = words[count];
    // Only the program knows which of the words after an option or a setting is the operand.
    if (needs === "never enough" || next === undefined || /^[-+]|=|^\/dev\//.test(next)) return true;
    return needs === "a program" && runsAnything(words.slice(count));
  }
  return false;
}
