// The variables that the MCP SDK passes on. Its module for them loads cross-spawn, which fails in an ES module bundle.
const ON_POSIX = "HOME LOGNAME PATH SHELL TERM USER";
const ON_WINDOWS = `APPDATA COMSPEC HOMEDRIVE HOMEPATH LOCALAPPDATA PATH PATHEXT PROCESSOR_ARCHITECTURE PROGRAMDATA
  PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 SYSTEMDRIVE SYSTEMROOT TEMP USERNAME USERPROFILE WINDIR`;

/** A server's environment: its own variables, and the few of this process that any program needs. */
export function programEnvironment(own: Record<string, string>): NodeJS.ProcessEnv {
  const isWindows = process.platform === "win32";
  // Windows ignores the case of a name, so the server's `Path` replaces our `PATH`.
  const replaced = Object.keys(own).map((name) => (isWindows ? name.toUpperCase() : name));
  const names = (isWindows ? ON_WINDOWS : ON_POSIX).split(/\s+/).filter((name) => !replaced.includes(name));
  // A value that starts with "()" is a function that Bash has exported.
  const inherited = names.filter((name) => !process.env[name]?.startsWith("()"));
  return { ...Object.fromEntries(inherited.map((name) => [name, process.env[name]])), ...own };
}
