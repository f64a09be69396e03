// What the extension uses of Node, since the project takes no packages.

declare const process: { pid: number; env: Record<string, string | undefined> };
declare function setTimeout(callback: () => void, milliseconds: number): object;
declare function clearTimeout(timer: object): void;

interface Buffer extends Uint8Array {
  indexOf(value: string | number): number;
  subarray(start?: number): Buffer;
  toString(encoding?: 'utf8' | 'latin1', start?: number, end?: number): string;
}
declare const Buffer: {
  alloc(size: number): Buffer;
  byteLength(text: string): number;
  concat(parts: Buffer[]): Buffer;
  from(text: string): Buffer;
};

declare module 'node:child_process' {
  interface Readable {
    on(event: 'data', listener: (chunk: Buffer) => void): void;
  }
  export interface ChildProcessWithoutNullStreams {
    stdin: { write(text: string): boolean; on(event: 'error', listener: (error: Error) => void): void };
    stdout: Readable;
    stderr: Readable;
    kill(signal?: 'SIGKILL'): boolean;
    on(event: 'error', listener: (error: Error) => void): void;
    on(event: 'exit', listener: (code: number | null, signal: string | null) => void): void;
  }
  export function spawn(file: string, args: string[]): ChildProcessWithoutNullStreams;
}

declare module 'node:fs' {
  export const constants: { X_OK: number };
  export function accessSync(path: string, mode: number): void;
  export function existsSync(path: string): boolean;
  export function readFileSync(path: string, encoding: 'utf8'): string;
  export function statSync(path: string): { isFile(): boolean };
}

declare module 'node:os' {
  export function homedir(): string;
}

declare module 'node:path' {
  export const delimiter: string;
  export function isAbsolute(path: string): boolean;
  export function join(...parts: string[]): string;
  export function resolve(...parts: string[]): string;
}
