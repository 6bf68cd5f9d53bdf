// Rooms' logs in Redis. Beside each is its fence: who writes it, and how many times they have. A write
// must name the fence as it stands, so of two servers only the later can ever take a step, and it can
// neither skip one nor take it twice.
import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";

/** As long as an empty room lasts. A room in use writes every second. */
const EXPIRY_SECONDS = 600;
const PATIENCE_MS = 2000;

const TAKE = `
redis.call("SET", KEYS[1], ARGV[1], "EX", ${EXPIRY_SECONDS})
return redis.call("LRANGE", KEYS[2], 0, -1)`;

const WRITE = `
if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
redis.call("SET", KEYS[1], ARGV[2], "EX", ${EXPIRY_SECONDS})
if ARGV[3] == "true" then redis.call("DEL", KEYS[2]) end
if #ARGV > 3 then redis.call("RPUSH", KEYS[2], unpack(ARGV, 4)) end
redis.call("EXPIRE", KEYS[2], ${EXPIRY_SECONDS})
return 1`;

export interface Log {
  /** As it was when it was taken. */
  entries: string[];
  /** Resolves to whether they are stored. Once one write has failed, the log must be taken anew. */
  write(entries: string[], replaces: boolean): Promise<boolean>;
}

export interface Logs {
  /** From any server that has it. */
  take(room: string): Promise<Log>;
  isReady(): boolean;
  close(): void;
}

export async function connectToRedis(url: string): Promise<Logs> {
  // A step that cannot be stored now is of no use later.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: PATIENCE_MS,
    retryStrategy: () => 250,
    scripts: { take: { lua: TAKE, numberOfKeys: 2 }, write: { lua: WRITE, numberOfKeys: 2 } },
  }) as Redis & {
    take(...words: string[]): Promise<string[]>;
    write(...words: string[]): Promise<number>;
  };
  let trouble: Error | undefined;
  redis.on("error", (error) => {
    trouble = error;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    throw new Error(`Redis cannot be used: ${(trouble ?? error).message}`);
  });
  let isReady = true;
  const follow = (isReadyNow: boolean) => () => {
    if (isReady !== isReadyNow)
      console.error(isReadyNow ? "Redis is back." : "Redis is lost. Games wait for it.");
    isReady = isReadyNow;
  };
  redis.on("ready", follow(true)).on("reconnecting", follow(false));

  async function take(room: string): Promise<Log> {
    const [keys, writer] = [[`tanchi:{${room}}:fence`, `tanchi:{${room}}:log`], randomUUID()];
    let writes = 0;
    const write = (entries: string[], replaces: boolean) =>
      redis
        .write(...keys, `${writer} ${writes}`, `${writer} ${++writes}`, `${replaces}`, ...entries)
        .then(Boolean, () => false);
    return { entries: await redis.take(...keys, `${writer} 0`), write };
  }
  return { take, isReady: () => isReady, close: () => redis.disconnect() };
}
