// A page asks for its workers and other chunks when it needs them, perhaps days after it was opened,
// and only those of its own build will do. So a site keeps the chunks of the builds before it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each chunk of a site: null if it is current, or else the time when a build replaced it. */
export type ChunkList = Record<string, number | null>;

export const CHUNK_LIST = "chunks.json";
export const CHUNK_NAME = "[name].[contenthash:8].js";
export const isChunk = (file: string): boolean => /^[\w-]+\.[\da-f]{8}\.js$/.test(file);

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

const VERSION = 1;

export const listText = (chunks: ChunkList): string => JSON.stringify({ version: VERSION, chunks });

/** Release 1.1.0 wrote the bare list. To take a later form for an empty one would lose chunks. */
function readList(text: string = "{}"): ChunkList {
  const stored = JSON.parse(text);
  if (stored.version === undefined) return stored;
  if (stored.version === VERSION) return stored.chunks;
  throw new Error(`${CHUNK_LIST} has version ${stored.version}, which needs a later Kazuasobi.`);
}

export function listIn(folder: string): ChunkList {
  const file = join(folder, CHUNK_LIST);
  return existsSync(file) ? readList(readFileSync(file, "utf8")) : {};
}

/** The chunks of an earlier site that an open page may still ask for. */
export const stillWanted = (earlier: ChunkList, now = Date.now()): ChunkList =>
  Object.fromEntries(
    Object.entries(earlier)
      .map(([file, replaced]) => [file, replaced ?? now] as const)
      .filter(([file, replaced]) => isChunk(file) && now - replaced < KEPT_FOR_MS),
  );

/** Adds to a built site those that are wanted of the site at an address, and gives their names. */
export async function keepChunks(address: string, folder: string): Promise<string[]> {
  const download = async (file: string): Promise<Buffer | undefined> => {
    const response = await fetch(address + file);
    if (response.ok) return Buffer.from(await response.arrayBuffer());
    if (response.status === 404) return undefined;
    throw new Error(`${response.url} answered ${response.status}.`);
  };
  const list = listIn(folder);
  const published = stillWanted(readList((await download(CHUNK_LIST))?.toString()));
  const kept: string[] = [];
  for (const file of Object.keys(published)) {
    const script = file in list ? undefined : await download(file);
    if (!script) continue;
    writeFileSync(join(folder, file), script);
    list[file] = published[file];
    kept.push(file);
  }
  writeFileSync(join(folder, CHUNK_LIST), listText(list));
  return kept;
}
