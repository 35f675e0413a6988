import { type Layout, type Script, script } from "./layout.ts";

/**
 * Each result is a key of its own, which the server expires. Three sorted sets list their ids: `names` by id, which
 * starts with the tool and the call; `uses` by last use; and `ends` by expiry.
 */
export const CACHE: Layout = { name: "cache", parts: ["names", "uses", "ends"] };

// A result is served only while it is listed. So if the server evicts a list, nothing escapes `invalidate`.
const RESULTS = `
local lists = redis.call('EXISTS', names, uses, ends)
if lists == 1 or lists == 2 then redis.call('UNLINK', names, uses, ends) end

local function keyOf(id) return KEYS[1] .. ':result:' .. id end

local function drop(ids)
  if #ids == 0 then return false end
  for _, list in ipairs({ names, uses, ends }) do redis.call('ZREM', list, unpack(ids)) end
  for _, id in ipairs(ids) do redis.call('UNLINK', keyOf(id)) end
  return #ids == BATCH
end

local function sweep() return drop(redis.call('ZRANGEBYSCORE', ends, '-inf', now, 'LIMIT', 0, BATCH)) end`;

/** Takes an id and the reader's ttlMs. */
export const GET: Script = script(
  CACHE,
  `${RESULTS}
local id = ARGV[1]
local savedAt = redis.call('HGET', keyOf(id), 'savedAt')
if not savedAt and not redis.call('ZSCORE', names, id) then return end
if not savedAt or not redis.call('ZSCORE', names, id) then
  drop({ id })
  return
end
if now >= savedAt + ARGV[2] then return end
-- A full server refuses this, and still has the result.
redis.pcall('ZADD', uses, now, id)
return { redis.call('HGET', keyOf(id), 'content') }`,
);

/** Takes an id, the content as JSON, ttlMs and maxSize. */
export const SET: Script = script(
  CACHE,
  `${RESULTS}
local id, endsAt = ARGV[1], math.ceil(now + ARGV[3])
sweep()
local excess = redis.call('ZCARD', uses) + (redis.call('ZSCORE', uses, id) and 0 or 1) - ARGV[4]
if excess > 0 then drop(redis.call('ZRANGE', uses, 0, math.min(excess, BATCH) - 1)) end
redis.call('HSET', keyOf(id), 'savedAt', now, 'content', ARGV[2])
if endsAt < 2 ^ 53 then
  redis.call('PEXPIREAT', keyOf(id), string.format('%.0f', endsAt))
else
  redis.call('PERSIST', keyOf(id))
end
redis.call('ZADD', names, 0, id)
redis.call('ZADD', uses, now, id)
redis.call('ZADD', ends, endsAt, id)`,
);

/** Takes the start of the ids to forget, and forgets one batch. After that start, an id has only characters below "~". */
export const FORGET: Script = script(
  CACHE,
  `${RESULTS}
local ids = redis.call('ZRANGEBYLEX', names, '[' .. ARGV[1], '(' .. ARGV[1] .. '~', 'LIMIT', 0, BATCH)
if drop(ids) then return { 'more' } end`,
);

/** Counts the results that have not expired. */
export const SIZE: Script = script(CACHE, `${RESULTS}\nsweep()\nreturn { redis.call('ZCOUNT', ends, now, '+inf') }`);
