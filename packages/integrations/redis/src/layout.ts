import { createHash } from "node:crypto";

/** The version of the keys' layout that this code reads and writes. */
export const VERSION = 1;

/** The most entries that one script removes, so that none keeps the server from its other clients. */
export const BATCH = 250;

/** Lua, and the hash by which the server knows it. */
export interface Script {
  source: string;
  sha: string;
}

/** One store's keys: `<prefix>{<name>}`, which holds the version, and that with `:<part>` for each part. */
export interface Layout {
  name: string;
  parts: string[];
}

// Every script checks the version, since a newer replica may move the layout on while this one runs.
// The last argument is when the caller stops waiting: a frozen server, or a client's queue, delivers commands after that.
const PRELUDE = `
local BATCH = ${BATCH}
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
if now > tonumber(table.remove(ARGV)) then return redis.error_reply('LATE command') end
local version = redis.call('GET', KEYS[1])
if not version then
  redis.call('SET', KEYS[1], '${VERSION}')
elseif version ~= '${VERSION}' then
  local newer = string.match(version, '^%d+$') and tonumber(version) > ${VERSION}
  return redis.error_reply(newer and 'NEWER ' .. version or 'FOREIGN value')
end`;

/** A script that has `now` in milliseconds, and each part's key as a variable. It returns a list, or nothing. */
export function script({ parts }: Layout, body: string): Script {
  return hashed(`${PRELUDE}\nlocal ${parts.join(", ")} = unpack(KEYS, 2)\n${body}`);
}

/** Gives the server's clock and its settings. Hosted servers often refuse CONFIG, and seldom INFO. */
export const PROBE: Script = hashed(`
local time = redis.call('TIME')
local function info(section)
  local text = redis.pcall('INFO', section)
  return type(text) == 'string' and text or ''
end
return { time[1] * 1000 + math.floor(time[2] / 1000), info('memory') .. info('persistence') }`);

/** The braces are a hash tag, which puts all of a store's keys on one node of a cluster. */
export function keysOf({ name, parts }: Layout, prefix: string): string[] {
  const root = `${prefix}{${name}}`;
  return [root, ...parts.map((part) => `${root}:${part}`)];
}

function hashed(source: string): Script {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}
