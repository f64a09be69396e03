/** JSON-RPC over a child process's standard streams. */

const HEADER_END = '\r\n\r\n';

/** An error that the server answered with. */
class ResponseError extends Error {
  /**
   * @param {number} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @enum {number} */
const ErrorCode = {
  methodNotFound: -32601,
  invalidParams: -32602,
  cancelled: -32800,
  contentModified: -32801,
  stopped: -32099,
};

class Connection {
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
  #pending = new Map();
  /** @type {Map<string, (params: any) => unknown>} */
  #handlers = new Map();
  #lastId = 0;
  #unread = Buffer.alloc(0);
  #isClosed = false;
  #child;

  /**
   * @param {import('node:child_process').ChildProcessWithoutNullStreams} child
   * @param {(error: unknown) => void} onGarbage Called when the output is not the protocol.
   */
  constructor(child, onGarbage) {
    this.#child = child;
    // A write to a server that has died fails; its exit is what gets reported.
    child.stdin.on('error', () => {});
    child.stdout.on('data', (/** @type {Buffer} */ chunk) => {
      try {
        this.#read(chunk);
      } catch (error) {
        onGarbage(error);
      }
    });
  }

  /**
   * Handles a notification, or answers a request with what `handler` returns.
   * @param {string} method
   * @param {(params: any) => unknown} handler
   */
  on(method, handler) {
    this.#handlers.set(method, handler);
  }

  /**
   * @param {string} method
   * @param {unknown} [params]
   */
  notify(method, params) {
    this.#send({ method, params });
  }

  /**
   * @param {string} method
   * @param {unknown} [params]
   * @param {import('vscode').CancellationToken} [token]
   * @returns {Promise<any>}
   */
  request(method, params, token) {
    if (this.#isClosed) return Promise.reject(new ResponseError(ErrorCode.stopped, 'carve is not running.'));
    const id = ++this.#lastId;
    const answer = new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
    this.#send({ id, method, params });
    const subscription = token?.onCancellationRequested(() => this.notify('$/cancelRequest', { id }));
    return answer.finally(() => subscription?.dispose());
  }

  /**
   * A request that the editor makes by itself, and makes again when need be.
   * @param {string} method
   * @param {unknown} params
   * @param {import('vscode').CancellationToken} token
   * @returns {Promise<any>} `null` if the request was overtaken, which is no error.
   */
  async query(method, params, token) {
    try {
      return await this.request(method, params, token);
    } catch (error) {
      const harmless = [ErrorCode.cancelled, ErrorCode.contentModified, ErrorCode.stopped];
      if (error instanceof ResponseError && harmless.includes(error.code)) return null;
      throw error;
    }
  }

  /** Fails the requests that will get no answer. */
  close() {
    this.#isClosed = true;
    for (const { reject } of this.#pending.values()) {
      reject(new ResponseError(ErrorCode.stopped, 'carve stopped before it answered.'));
    }
    this.#pending.clear();
  }

  /** @param {object} message */
  #send(message) {
    if (this.#isClosed) return;
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    this.#child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}${HEADER_END}${body}`);
  }

  /** @param {Buffer} chunk */
  #read(chunk) {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (let end = this.#unread.indexOf(HEADER_END); end >= 0; end = this.#unread.indexOf(HEADER_END)) {
      const length = /^Content-Length: (\d+)$/im.exec(this.#unread.toString('latin1', 0, end))?.[1];
      if (length === undefined) throw new Error('a message has no length');
      const start = end + HEADER_END.length;
      if (this.#unread.length < start + Number(length)) return;
      const body = this.#unread.toString('utf8', start, start + Number(length));
      this.#unread = this.#unread.subarray(start + Number(length));
      this.#dispatch(JSON.parse(body));
    }
  }

  /** @param {Lsp.Message} message */
  #dispatch({ id, method, params, result, error }) {
    if (method !== undefined) {
      const handler = this.#handlers.get(method);
      const answer = handler?.(params) ?? null;
      if (id === undefined) return;
      this.#send(handler ? { id, result: answer } : { id, error: { code: ErrorCode.methodNotFound, message: method } });
    } else if (id !== undefined) {
      const request = this.#pending.get(id);
      this.#pending.delete(id);
      if (error) request?.reject(new ResponseError(error.code, error.message));
      else request?.resolve(result);
    }
  }
}

module.exports = { Connection, ErrorCode, ResponseError };
